import type { Award, BucketEvent } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'

function wordsFor({ lines, spin, backToBack, combo, emptied, points }: Award, withPoints: boolean): string[] {
  if (points === 0) return []
  const words = [
    say(`callout.clear.${spin}`, { lines }),
    backToBack && say('callout.backToBack'),
    combo > 1 && say('callout.combo', { count: combo - 1 }),
    emptied && say('callout.allClear'),
    withPoints && say('callout.points', { points }),
  ]
  return words.filter((word) => word !== false)
}

/** What a step is called out as, the main thing first. */
export function calloutsOf(events: readonly BucketEvent[], withPoints = true): string[] {
  return events.flatMap((event) => {
    if (event.type === 'locked') return wordsFor(event.award, withPoints)
    return event.type === 'levelled' ? say('callout.level', { level: event.level }) : []
  })
}
