import { isSolo } from '../../../shared/games/games'
import type { ListedGame } from '../../../shared/records/summary'
import { formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'

export function outcomeOf(game: ListedGame): string {
  const { mode, ending, isCurrent, score, result, race, rankedBy, playedMs } = game
  const state = ending ?? (isCurrent ? 'current' : 'abandoned')
  if (!isSolo(mode)) return say('library.outcome.match', { state, left: score, right: result.peak })
  if (!race) return say('library.outcome.score', { state, score })
  if (rankedBy === 'score')
    return say(ending === 'won' ? 'library.outcome.finished' : 'library.outcome.score', { state, score })
  if (ending === 'won') return say('library.outcome.time', { time: formatTime(playedMs, 2) })
  return say('library.outcome.race', { state, progress: Math.max(0, race.progress) })
}
