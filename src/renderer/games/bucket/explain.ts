import { type BucketRules, TICKS_PER_SECOND } from '../../../shared/engine'
import { say, joinSentences } from '../../../shared/i18n/say'

function goalOf({ goal, playsOn }: BucketRules): string {
  if (!goal) return say('help.bucket.endless')
  if (goal.of !== 'ticks') return say(`help.bucket.goal.${goal.of}`, { count: goal.count, playsOn })
  const seconds = Math.round(goal.count / TICKS_PER_SECOND)
  return say('help.bucket.goal.ticks', { seconds, minutes: seconds / 60, isWhole: seconds % 60 === 0 })
}

export function explain(rules: BucketRules): string {
  const { bonuses, hold, levelsUp, gravity, fades } = rules
  return joinSentences([
    say('help.bucket.rules', { bonuses }),
    goalOf(rules),
    gravity === 'off' ? say('help.bucket.noGravity') : levelsUp && say('help.bucket.levels'),
    !hold && say('help.bucket.noHold'),
    fades && say('help.bucket.fades'),
    say('help.bucket.lost'),
  ])
}
