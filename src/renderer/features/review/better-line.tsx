// The coach's line from one turn, played out on a board of its own.

import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import type { BetterLine } from '../../contract/coach'
import type { PlayView } from '../../contract/play-view'

/** Long enough to see a move pointed out before it is made. */
const STEP_MS = 900

export function BetterLineBoard<M extends ModeId>({
  game,
  line,
  onDone,
}: {
  game: PlayView<M>
  line: BetterLine<M>
  onDone: () => void
}): VNode {
  const stage = useRef<HTMLDivElement>(null)
  const board = useMemo(() => game.createBoard(line.start), [line])
  const [showing, setShowing] = useState(0)
  useLayoutEffect(() => stage.current?.replaceChildren(board.element), [board])
  useEffect(() => {
    const steps = [...line.steps]
    let state = line.start
    const markFirstMove = (): void =>
      board.mark(steps.slice(0, 1).map(({ move, label }) => ({ move, label, tone: 'best' })))
    board.show(state)
    markFirstMove()
    const timer = setInterval(() => {
      const next = steps.shift()
      if (!next) return clearInterval(timer)
      const step = game.description.engine.step(state, next.action)
      board.show((state = step.state), step.events)
      markFirstMove()
    }, STEP_MS)
    return () => clearInterval(timer)
  }, [board, showing])
  return (
    <>
      <div ref={stage} class="stage" />
      <div class="remark">
        <p role="status">{line.text}</p>
        <button type="button" class="button small" onClick={() => setShowing(showing + 1)}>
          {say('line.again')}
        </button>
        <button type="button" class="button small" onClick={onDone}>
          {say('retry.done')}
        </button>
      </div>
    </>
  )
}
