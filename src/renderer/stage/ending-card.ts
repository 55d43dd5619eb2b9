// What is said, and what is offered, when a game is won or lost.

import type { ModeId } from '../../shared/engine'
import { type Bests, compareWithBest } from '../../shared/records/bests'
import type { RecordEntry } from '../../shared/records/summary'
import { formatCount, formatTime } from '../../shared/i18n/format'
import { say } from '../../shared/i18n/say'
import type { OnStage } from '../games/description'
import { GAME_VIEWS } from '../games/games'
import type { Choice } from '../shell/parts'
import type { Card } from './overlay'

export function sayVerdict(game: RecordEntry, bests: Bests): string | undefined {
  const verdict = compareWithBest(game, bests)
  if (verdict?.kind !== 'behind') return verdict ? say(`verdict.${verdict.kind}`, verdict) : undefined
  const { league, figure } = verdict
  return say('verdict.behind', { league, best: game.rankedBy === 'time' ? formatTime(figure, 2) : formatCount(figure) })
}

export function endingCard<M extends ModeId>(stage: OnStage<M>, bests: Bests): Card {
  const { session, seat } = stage
  const { over, clockMs } = session.standing
  const { title, isWin, text, figures, offer, next } = GAME_VIEWS[session.mode].endingOf(
    session.state,
    clockMs ?? session.info.playedMs,
  )
  const possible = next.filter((command) => command === 'newGame' || session.history.cursor > 0)
  const choices = possible.map((command): Choice => ({
    label: say(`choice.${command}`),
    run: () => stage.run(command),
  }))
  if (offer) choices.unshift({ label: offer.label, run: () => stage.begin(offer.nextGame()) })
  const keepGoing = { label: say('choice.keepGoing'), run: () => seat.tell('resume') }
  return {
    kind: isWin ? 'won' : 'lost',
    title,
    text: text ?? sayVerdict(session.entry, bests),
    isBest: text === undefined && compareWithBest(session.entry, bests)?.kind === 'new-best',
    figures,
    choices: over ? choices : [keepGoing, ...choices.slice(0, 2)],
  }
}
