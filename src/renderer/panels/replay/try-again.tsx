// One move of a game, to be played again with the clock stopped, and held against the move that was made.

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type EventOf, type ModeId, type StateOf } from '../../../shared/engine'
import type { Game } from '../../../shared/save/game'
import { GAMES } from '../../../shared/games/games'
import { say } from '../../../shared/i18n/say'
import { reportFailure } from '../../coach/failure'
import type { Comment } from '../../coach/review'
import { ScratchBoard } from '../scratch-board'

export function TryAgain<M extends ModeId>({
  game: { mode, previews = [] },
  before,
  retry,
  onDone,
}: {
  game: Pick<Game<M>, 'mode' | 'previews'>
  before: StateOf<M>
  retry: Comment<M>['retry']
  onDone: () => void
}): VNode {
  const [attempt, setAttempt] = useState(0)
  const [verdict, setVerdict] = useState<string>()
  const onTurn = (events: readonly EventOf<M>[]): boolean => {
    const move = GAMES[mode].findMove(events)
    if (move === undefined) setVerdict(say('retry.endsGame'))
    else retry(move).then(setVerdict, reportFailure)
    return false
  }
  const onceMore = (): void => {
    setVerdict(undefined)
    setAttempt(attempt + 1)
  }
  return (
    <>
      <ScratchBoard
        key={attempt}
        mode={mode}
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
          <button type="button" class="button small" onClick={onceMore}>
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
