// The screen of a lesson's step, a puzzle or a drill: a line or two of words, the board, and the ways to get help.

import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks'
import type { ModeId, StateOf } from '../../shared/engine'
import type { MoveOf } from '../../shared/games/games'
import type { Exercise } from '../../shared/learn/exercise'
import { say, joinSentences } from '../../shared/i18n/say'
import { Spoken } from '../panels/spoken'
import { Frame, IconButton } from '../panels/parts'
import { SeatBoard } from '../panels/seat-board'
import type { Choice } from '../shell/parts'
import type { Outcome } from './attempt'
import { ExerciseBoard, type Guidance } from './exercise-board'
import { learningOf } from './learned'

interface Props<M extends ModeId, Why> extends Guidance<M> {
  readonly title: string
  /** Stands beside the title. */
  readonly beside?: ComponentChildren
  /** Another exercise begins another attempt. */
  readonly exercise: Exercise<M, Why>
  readonly prompt: ComponentChildren
  /** Takes the prompt's place once the goal is met. */
  readonly praise: VNode | string | ((move: MoveOf<M>) => ComponentChildren)
  readonly sayWhy: (why: Why) => string
  /** A few words that stay under the board, given the state in which the turn began. */
  readonly sayGoal?: (state: StateOf<M>) => ComponentChildren
  /** The player has slipped or been helped, for the first time. */
  readonly onMiss?: () => void
  readonly onMet?: (outcome: Outcome) => void
  readonly next: Choice
  readonly onClose: () => void
}

export function ExerciseScreen<M extends ModeId, Why>(props: Props<M, Why>): VNode {
  const { title, beside, exercise, prompt, praise, sayWhy, sayGoal, onMiss, onMet, next, onClose } = props
  const { mode, start } = exercise
  const learning = learningOf(mode)
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0)
  const root = useRef<HTMLDivElement>(null)
  const seated = useRef<{ start: StateOf<M>; board: ExerciseBoard<M, Why> }>(null)
  const board = seated.current?.start === start ? seated.current.board : undefined
  const { word = 'find', why, slips = 0, wasHelped, turnStart = start, history } = board?.attempt ?? {}
  const focus = (selector: string): void => {
    const element = root.current!.querySelector<HTMLElement>(selector)!
    // For a dialog that is yet to open.
    element.autofocus = true
    element.focus()
  }

  useLayoutEffect(() => {
    focus(word === 'met' ? '.primary' : '.scratch')
    if (word === 'met') onMet?.(board!.attempt)
  }, [word === 'met', start])
  const isMissed = slips > 0 || wasHelped
  useLayoutEffect(() => {
    if (isMissed) onMiss?.()
  }, [isMissed])
  const onBoard = (work: 'hint' | 'show' | 'restart') => (): void => {
    seated.current!.board.attempt[work]()
    focus('.scratch')
  }
  const readOuts = Object.fromEntries(learning.readOuts.map((control) => [control, () => board?.readOut()]))

  // The next try needs the instructions again, which have been read out already.
  const isRetrying = why !== undefined && word === 'find' && history?.state !== turnStart
  const slip =
    why !== undefined && !isRetrying && joinSentences([sayWhy(why), word === 'find' && say('exercise.again')])
  const sayPraise = (): ComponentChildren => (typeof praise === 'function' ? praise(board!.attempt.lastMove!) : praise)
  const words = word === 'met' ? sayPraise() : word === 'showing' ? say('exercise.showing') : slip || prompt
  return (
    <Frame title={title} size="whole" beside={beside} onClose={onClose}>
      <div ref={root} class="exercise" data-word={word}>
        <p class={slip ? 'prompt slip' : 'prompt'}>{isRetrying ? <span>{words}</span> : <Spoken>{words}</Spoken>}</p>
        <SeatBoard
          mode={mode}
          start={start}
          label={say('exercise.board')}
          controls={{ ...readOuts, hint: onBoard('hint'), restart: onBoard('restart') }}
          seatAt={(view) => {
            const made = new ExerciseBoard(exercise, view, props, redraw)
            seated.current = { start, board: made }
            // After the prompt, which a screen reader is given with this very render.
            requestAnimationFrame(() => made.attempt.seat.phase !== 'closed' && made.begin())
            return made.attempt.seat
          }}
        />
        <p class="keys">{board?.advice?.keys?.map((key) => <kbd>{key}</kbd>) ?? board?.advice?.text}</p>
        <div class="exercise-foot">
          <span class="goal grow">{word !== 'met' && sayGoal?.(turnStart)}</span>
          <IconButton icon="replay" label={say('exercise.restart')} kind="" onClick={onBoard('restart')} />
          {word === 'met' ? (
            <button type="button" class="button primary" onClick={() => next.run()}>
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
    </Frame>
  )
}
