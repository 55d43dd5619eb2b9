// What the review of a game of 1024 says of the whole, of one move, and of a second try.

import type { VNode } from 'preact'
import type { SlideVerdict, GameStory } from '../../../../shared/ai/merge'
import { joinSentences, say, sayMarked } from '../../../../shared/i18n/say'
import type { Mark } from '../../../contract/board'
import type { MoveComment } from '../../../contract/coach'
import { sayChance, sayFault, toMarks } from './hint'

export function sayStory(story: GameStory): string {
  return say(`merge.story.${story.kind}`, {
    number: 'at' in story ? story.at + 1 : null,
    target: 'target' in story ? story.target : null,
    from: 'from' in story && sayChance(story.from),
    to: 'to' in story && sayChance(story.to),
  })
}

const isTheHint = ({ move, hint }: SlideVerdict): boolean => move === hint.ranking[0]?.direction

/** The hint may show a lower chance than this move does, and then the player is owed the reason. */
function isOnlyRiskier({ move, hint, chances }: SlideVerdict): boolean {
  const isUnsafe = hint.ranking.some(({ direction, isSafe }) => direction === move && !isSafe)
  return isUnsafe && hint.ranking[0]!.isSafe && chances !== null && chances.played >= chances.hint
}

/** Every direction's chance. A replay's board can be small, so there are no bars. */
export function marksOn({ hint, move, mistake }: SlideVerdict): Mark<'1024'>[] {
  return toMarks(hint).map(({ strength, ...mark }) =>
    mistake && mark.move === move ? { ...mark, tone: 'played' } : mark,
  )
}

export function remarkOn(verdict: SlideVerdict): MoveComment<'1024'>['remark'] {
  const { move, hint, mistake } = verdict
  const kind = mistake ? 'mistake' : isTheHint(verdict) ? 'best' : hint.asGood.includes(move) ? 'sound' : 'inexact'
  const remark = sayMarked<VNode>(`merge.remark.${kind}`, {
    move,
    instead: hint.ranking[0]!.direction,
    fault: mistake && sayFault(mistake.reason),
    played: (words) => <strong class="played">{words}</strong>,
    better: (words) => <strong class="better">{words}</strong>,
  })
  return isOnlyRiskier(verdict) ? [remark, ' ', say('merge.merit.safest')] : remark
}

/** A try is held against the best move, and not only against the one played: less bad is not yet good. */
export function sayRetry(tried: SlideVerdict, played: SlideVerdict): string {
  const { move, hint, mistake, chances } = tried
  if (isTheHint(tried)) return say('merge.retry.best')
  if (hint.asGood.includes(move)) return say('merge.retry.sound')
  if (isOnlyRiskier(tried)) return say('merge.retry.riskier')
  const isBetter = (tried.quality ?? 1) > (played.quality ?? 1)
  const better = mistake ? 'retry.stillMistake' : 'merge.retry.better'
  return joinSentences([
    say(move === played.move ? 'retry.same' : isBetter ? better : 'retry.noBetter'),
    mistake && sayFault(mistake.reason),
    chances &&
      chances.played < chances.hint &&
      say('merge.retry.chances', { tried: sayChance(chances.played), best: sayChance(chances.hint) }),
  ])
}
