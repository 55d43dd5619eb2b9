// The screen of a lesson's step, a puzzle or a drill: a line or two of words, the board, and the ways to get help.

import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks'
import type { ModeId, StateOf } from '../../../shared/engine'
import { controlForPress } from '../../../shared/games/bindings'
import type { MoveOf } from '../../../shared/games/games'
import { joinSentences, say } from '../../../shared/i18n/say'
import type { Exercise } from '../../../shared/learn/exercise'
import type { GameLearning } from '../../contract/learning'
import type { ButtonAction } from '../../contract/play-view'
import { times } from '../../platform/dom'
import { bindings } from '../../platform/settings'
import { IconButton, Panel, Spoken } from '../../ui/parts'
import { PlayableBoard } from '../../ui/playable-board'
import type { Outcome } from './attempt'
import { ExerciseBoard, type Guidance } from './exercise-board'
import './learn.css'

/** How far along a lesson or a set of puzzles is. */
export function Steps({ at, count }: { at: number; count: number }): VNode {
  return (
    <div class="steps" role="img" aria-label={say('learn.step', { step: at + 1, count })}>
      {times(count, (index) => (
        <i class={index < at ? 'past' : index === at ? 'now' : undefined} />
      ))}
    </div>
  )
}

/** Once the goal is met, a play key does not press Next until it has been left alone for this long. */
const DOUBLE_TAP_MS = 600

interface Props<M extends ModeId, Why> extends Guidance<M> {
  readonly game: GameLearning<M>
  readonly title: string
  /** Stands beside the title. */
  readonly beside?: ComponentChildren
  /** Another exercise begins another attempt. */
  readonly exercise: Exercise<M, Why>
  readonly prompt: ComponentChildren
  /** Takes the prompt's place once the goal is met. */
  readonly praise: VNode | string | ((move: MoveOf<M>) => ComponentChildren)
  /** Someone's own words about the state in which the turn began. They stand under the prompt or the praise. */
  readonly getNote?: (state: StateOf<M>) => string
  readonly sayWhy: (why: Why) => string
  /** A few words that stay under the board, given the state in which the turn began. */
  readonly sayGoal?: (state: StateOf<M>) => ComponentChildren
  /** The player has slipped or been helped, for the first time. */
  readonly onMiss?: () => void
  readonly onMet?: (outcome: Outcome) => void
  readonly next: ButtonAction
  readonly onClose: () => void
}

export function ExerciseScreen<M extends ModeId, Why>(props: Props<M, Why>): VNode {
  const { game, title, beside, exercise, prompt, praise, sayWhy, sayGoal, onMiss, onMet, next, onClose } = props
  const { start } = exercise
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0)
  const root = useRef<HTMLDivElement>(null)
  const current = useRef<{ start: StateOf<M>; board: ExerciseBoard<M, Why> }>(null)
  const lastTapAt = useRef(0)
  const board = current.current?.start === start ? current.current.board : undefined
  const { status = 'find', why, slips = 0, wasHelped, turnStart = start, history } = board?.attempt ?? {}
  const focus = (selector: string): void => {
    const element = root.current!.querySelector<HTMLElement>(selector)!
    // For a dialog that is yet to open.
    element.autofocus = true
    element.focus()
  }

  useLayoutEffect(() => {
    focus(status === 'met' ? '.primary' : '.scratch')
    lastTapAt.current = performance.now()
    if (status === 'met') onMet?.(board!.attempt)
  }, [status === 'met', start])
  const isMissed = slips > 0 || wasHelped
  useLayoutEffect(() => {
    if (isMissed) onMiss?.()
  }, [isMissed])
  const onBoard = (work: 'hint' | 'show' | 'restart') => (): void => {
    current.current!.board.attempt[work]()
    focus('.scratch')
  }
  const ignoreDoubleTap = (event: KeyboardEvent): void => {
    const isTooSoon = event.repeat || event.timeStamp - lastTapAt.current < DOUBLE_TAP_MS
    if (!isTooSoon || !controlForPress(bindings(exercise.mode), event) || event.key === 'Escape') return
    event.preventDefault()
    lastTapAt.current = event.timeStamp
  }
  const readOuts = Object.fromEntries(game.readOuts.map((control) => [control, () => board?.readOut()]))

  // The next try needs the instructions again, which have been read out already.
  const isRetrying = why !== undefined && status === 'find' && history?.state !== turnStart
  const slip =
    why !== undefined && !isRetrying && joinSentences([sayWhy(why), status === 'find' && say('exercise.again')])
  const sayPraise = (): ComponentChildren => (typeof praise === 'function' ? praise(board!.attempt.lastMove!) : praise)
  const note = !slip && props.getNote?.(turnStart)
  const words = (
    <>
      {status === 'met' ? sayPraise() : status === 'showing' ? say('exercise.showing') : slip || prompt}
      {note && <small class="note" dir="auto">{` ${note}`}</small>}
    </>
  )
  return (
    <Panel title={title} size="whole" beside={beside} onClose={onClose}>
      <div ref={root} class="exercise" data-word={status}>
        <p class={slip ? 'prompt slip' : 'prompt'}>{isRetrying ? <span>{words}</span> : <Spoken>{words}</Spoken>}</p>
        <PlayableBoard
          game={game.view}
          start={start}
          label={say('exercise.board')}
          controls={{ ...readOuts, hint: onBoard('hint'), restart: onBoard('restart') }}
          createLoop={(view) => {
            const made = new ExerciseBoard(game, exercise, view, props, redraw)
            current.current = { start, board: made }
            // After the prompt, which a screen reader is given with this very render.
            requestAnimationFrame(() => made.attempt.loop.phase !== 'closed' && made.begin())
            return made.attempt.loop
          }}
        />
        <p class="keys">{board?.advice?.keys?.map((key) => <kbd>{key}</kbd>) ?? board?.advice?.text}</p>
        <div class="exercise-foot">
          <span class="goal grow">{status !== 'met' && sayGoal?.(turnStart)}</span>
          <IconButton icon="replay" label={say('exercise.restart')} kind="" onClick={onBoard('restart')} />
          {status === 'met' ? (
            <button type="button" class="button primary" onKeyDown={ignoreDoubleTap} onClick={() => next.run()}>
              {next.label}
            </button>
          ) : (
            <>
              <IconButton icon="hint" label={say('exercise.hint')} kind="" onClick={onBoard('hint')} />
              <button type="button" class="button" onClick={onBoard('show')}>
                {say('exercise.show')}
              </button>
            </>
          )}
        </div>
      </div>
    </Panel>
  )
}
