import type { Verdict } from '../../../shared/ai/verdict'
import { say } from '../../../shared/i18n/say'

/** A move can be poor without a fault that the coach can name. */
const SOUND_QUALITY = 0.5

type Judged<Move> = Verdict<Move> & { readonly move: Move }

/** How a second try compares with the move played, by the review's own measure. */
export function sayComparison<Move>(
  tried: Judged<Move>,
  played: Judged<Move>,
  isSame: (a: Move, b: Move) => boolean,
): string {
  if (isSame(tried.move, played.move)) return say('retry.same')
  if (played.mistake && isSame(tried.move, played.mistake.better)) return say('retry.coachsOwn')
  const gain = (tried.quality ?? 1) - (played.quality ?? 1)
  if (gain <= 0) return say('retry.noBetter')
  if (tried.mistake) return say('retry.stillMistake')
  return say((tried.quality ?? 1) < SOUND_QUALITY ? 'retry.stillWeak' : 'retry.sound')
}
