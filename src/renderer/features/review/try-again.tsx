// One move of a game, to be played again with the clock stopped, and held against the move that was made.

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { EventOf, ModeId, StateOf } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import type { PreviewChange } from '../../../shared/save/previews'
import type { MoveComment } from '../../contract/coach'
import type { PlayView } from '../../contract/play-view'
import { reportFailure } from '../../ui/report-failure'
import { ScratchBoard } from '../../ui/scratch-board'

export function TryAgain<M extends ModeId>({
  game,
  previews = [],
  before,
  retry,
  onDone,
}: {
  game: PlayView<M>
  previews: readonly PreviewChange[] | undefined
  before: StateOf<M>
  retry: MoveComment<M>['retry']
  onDone: () => void
}): VNode {
  const [attempt, setAttempt] = useState(0)
  const [verdict, setVerdict] = useState<string>()
  const onTurn = (events: readonly EventOf<M>[]): boolean => {
    const move = game.description.findMove(events)
    if (move === undefined) setVerdict(say('retry.endsGame'))
    else retry(move).then(setVerdict, reportFailure)
    return false
  }
  const restartAttempt = (): void => {
    setVerdict(undefined)
    setAttempt(attempt + 1)
  }
  return (
    <>
      <ScratchBoard
        key={attempt}
        game={game}
        start={before}
        label={say('retry.board')}
        takesFocus
        stopsClock
        previews={previews}
        onTurn={onTurn}
      />
      <div class="remark">
        <p role="status">{verdict ?? say('retry.prompt')}</p>
        {verdict && (
          <button type="button" class="button small" onClick={restartAttempt}>
            {say('retry.onceMore')}
          </button>
        )}
        <button type="button" class="button small" onClick={onDone}>
          {say('retry.done')}
        </button>
      </div>
    </>
  )
}
