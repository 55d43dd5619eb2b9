// A hint: of the slides that the strong player finds safe, the one that is best for a person of this level.

import type { Direction } from '../../engine'
import { type MergeView, rankToTile } from './board/grid'
import type { Network } from './search/network'
import { Forecast } from './people/forecast'
import type { Home } from './board/home'
import type { Level } from './people/levels'
import type { People } from './people/model'
import { type PlayedSlide, orientBoard } from './board/oriented'
import { reasonAgainst, type SlideReason } from './reasons'
import { safeSlides } from './search/strong'

/** The weights that the coach thinks with. `network` is the strong player's for these rules, if there is one. */
export interface Models {
  readonly people: People
  readonly network: Network | null
}

export interface RankedSlide {
  readonly direction: Direction
  /** That a person of this level makes the target after this slide. Null if nothing is in doubt, or it is yet to come. */
  readonly chance: number | null
  readonly isSafe: boolean
}

/** Why the hint is the hint: as a rule, what is wrong with its likeliest `rival`. */
export type HintReason = { readonly kind: 'only-move' | 'no-matter' | 'safest' } | (SlideReason & { rival: Direction })

export interface Hint {
  readonly level: Level
  readonly home: Home
  /** A tile. Null while the chances are yet to come. */
  readonly target: number | null
  /** The legal directions, the hint first. Empty when the game is over, and then there is no reason. */
  readonly ranking: readonly RankedSlide[]
  readonly reason: HintReason | null
  /** The other directions that are as good as the hint. */
  readonly asGood: readonly Direction[]
}

export interface HintRequest {
  readonly level: Level
  /** The game's moves so far, of which the last few dozen are read for the home corner. */
  readonly earlier?: readonly PlayedSlide[]
}

/** What a board's promise counts beside the log of its chance. It settles ties, as when several slides make the target. */
const PROMISE = 0.2
/** Chances far below this are all alike to a player. */
const NEGLIGIBLE = 0.002
/** Slides are as good as each other within this share of the chance, or, with no network, this much promise. */
const AS_GOOD = { share: 0.025, promise: 0.01 }
/** Below this chance the slides' own chances say ever less, and a hint keeps ever closer to the strong player. */
const FAIR_CHANCE = 0.2
const PLAYOUTS = 200

/** The legal slides of the forecast, the hint first. `chances` are undefined for a ranking that must come at once. */
function rankSlides(forecast: Forecast, network: Network | null, chances?: readonly number[]): RankedSlide[] {
  const { view, directions } = forecast.oriented
  const bestChance = forecast.isLearned ? Math.max(...chances!) : 1
  const safe = safeSlides(view, network, Math.min(1, bestChance / FAIR_CHANCE))
  const isInDoubt = chances && (forecast.isLearned || forecast.legal.some((slide) => chances[slide]! < 1))
  const hasHope = forecast.isLearned && bestChance > 0
  // Without a network the order must not wait for the playouts, nor change when they come.
  const meritOf = (slide: number): number =>
    forecast.isLearned
      ? Math.log(chances![slide]! + NEGLIGIBLE) + PROMISE * forecast.promiseOf(slide)
      : forecast.tidinessOf(slide)
  const ranking = forecast.legal
    .map((slide) => ({ slide, merit: meritOf(slide) }))
    .toSorted((a, b) => b.merit - a.merit)
    .map(({ slide }) => {
      const direction = directions[slide]!
      const isSafe = safe.includes(direction) && !(hasHope && chances![slide] === 0)
      return { direction, chance: isInDoubt ? chances[slide]! : null, isSafe }
    })
  const hint = ranking.find(({ isSafe }) => isSafe) ?? ranking[0]
  const rest = ranking.filter((other) => other !== hint)
  return hint ? [hint, ...(forecast.isLearned ? rest.toSorted((a, b) => b.chance! - a.chance!) : rest)] : []
}

function isAsGood(forecast: Forecast, other: RankedSlide, hint: RankedSlide): boolean {
  if (!other.isSafe) return false
  if (forecast.isLearned) return other.chance! >= (1 - AS_GOOD.share) * hint.chance!
  const tidinessOf = ({ direction }: RankedSlide): number => forecast.tidinessOf(forecast.slideOf(direction))
  return tidinessOf(other) >= tidinessOf(hint) - AS_GOOD.promise
}

function reasonFor(forecast: Forecast, hint: RankedSlide, rivals: readonly RankedSlide[], target?: number): HintReason {
  if (forecast.legal.length === 1) return { kind: 'only-move' }
  if (rivals.length === 0) return { kind: 'no-matter' }
  const temptation = ({ direction }: RankedSlide): number => forecast.choices.shares[forecast.slideOf(direction)]!
  const reasons = rivals
    .toSorted((a, b) => temptation(b) - temptation(a))
    .map(({ direction: rival }) => ({ ...reasonAgainst(forecast.oriented, rival, hint.direction, target), rival }))
  const isOutbid = rivals.some(({ chance }) => chance !== null && chance > hint.chance!)
  return reasons.find(({ kind }) => kind !== 'lowers-chance') ?? (isOutbid ? { kind: 'safest' } : reasons[0]!)
}

export function hintFrom(forecast: Forecast, network: Network | null, chances?: readonly number[]): Hint {
  const { home, position } = forecast.oriented
  const ranking = rankSlides(forecast, network, chances)
  const [hint, ...others] = ranking
  const target = chances ? rankToTile(forecast.target, position) : null
  const asGood = others.filter((other) => isAsGood(forecast, other, hint!))
  const rivals = others.filter((other) => !asGood.includes(other))
  // The reason must not change when the chances come, so without a network it knows only the goal.
  const aim = forecast.isLearned ? target! : rankToTile(position.goalRank, position)
  const reason = hint ? reasonFor(forecast, hint, rivals, aim) : null
  return { level: forecast.level, home, target, ranking, reason, asGood: asGood.map(({ direction }) => direction) }
}

/** Comes within a frame. Where no network knows the game it has no chances yet: `fullHint` is the same with them. */
export function findHint(view: MergeView, { level, earlier }: HintRequest, { people, network }: Models): Hint {
  const forecast = new Forecast(orientBoard(view, earlier), people, level)
  return hintFrom(forecast, network, forecast.isLearned ? forecast.chances(0) : undefined)
}

export function fullHint(view: MergeView, { level, earlier }: HintRequest, { people, network }: Models): Hint {
  const forecast = new Forecast(orientBoard(view, earlier), people, level)
  return hintFrom(forecast, network, forecast.chances(PLAYOUTS))
}
