// A hint for 1024, in words and marks.

import type { Hint, HintReason, SlideReason } from '../../../../shared/ai/merge'
import type { Direction } from '../../../../shared/engine'
import { formatChance, formatList, formatPercent } from '../../../../shared/i18n/format'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { Advice, Mark } from '../../../contract/board'

/** A chance of exactly 0 or 1 has been worked out to the end, so it may be said as it is. */
export function sayChance(chance: number): string {
  return chance === 0 || chance === 1 ? formatPercent(chance) : formatChance(chance)
}

export function sayFault(reason: SlideReason): string {
  return say(`merge.fault.${reason.kind}`, reason)
}

export function sayMerit(reason: HintReason): string {
  if (reason.kind === 'no-matter') return say('merge.hint.any')
  if (reason.kind !== 'safest') return say(`merge.merit.${reason.kind}`, reason)
  const { rival, fault } = reason
  return joinSentences([
    fault.kind !== 'lowers-chance' && sayMerit({ ...fault, rival }),
    say('merge.merit.safest', { rival }),
  ])
}

export function sayDirections(directions: readonly Direction[]): string {
  return formatList(directions.map((direction) => say(`direction.${direction}`)))
}

/** Slides that are all as good as each other get neither a chance nor a place. */
export function toMarks({ ranking, reason }: Hint): Mark<'1024'>[] {
  const sayPlace = (index: number): string =>
    reason?.kind === 'no-matter' ? '' : say('mark.place', { place: index + 1 })
  const most = Math.max(...ranking.map(({ chance }) => chance ?? 0))
  return ranking.map(({ direction, chance }, index) => ({
    move: direction,
    tone: index === 0 ? 'best' : 'other',
    label: chance === null ? sayPlace(index) : sayChance(chance),
    strength: chance !== null && most > 0 ? chance / most : undefined,
  }))
}

export function toAdvice(hint: Hint): Advice<'1024'> | undefined {
  const { ranking, reason, asGood, target, beside, level } = hint
  const [best] = ranking
  if (!best || !reason) return undefined
  const marks = toMarks(hint)
  const ranks = marks.map(({ move, label }) => say('merge.hint.rank', { direction: say(`direction.${move}`), label }))
  const matters = reason.kind !== 'no-matter'
  return {
    marks,
    text: joinSentences([
      matters && say('merge.hint', { direction: best.direction }),
      sayMerit(reason),
      matters && asGood[0] && say('merge.hint.asGood', { direction: asGood[0] }),
      best.chance !== null && say('merge.hint.chances', { target, beside: beside ?? 0, level }),
    ]),
    spoken: say('sentence', { text: matters ? formatList(ranks) : sayDirections(marks.map(({ move }) => move)) }),
  }
}
