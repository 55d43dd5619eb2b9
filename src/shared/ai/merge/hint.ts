// A hint: of the slides that the strong player finds safe, the one with the best chance for a person of this level.

import type { Direction } from '../../engine'
import { type MergeView, rankToTile } from './board/grid'
import type { Home } from './board/home'
import { orientBoard, type PlayedSlide } from './board/oriented'
import { Forecast } from './forecast'
import type { Level } from './people/levels'
import type { People } from './people/model'
import { readDifferently } from './percent'
import { reasonAgainst, type SlideReason } from './reasons'
import type { Network } from './search/network'
import { findSafeSlides } from './search/strong'

/** The weights that the coach uses. `network` is the strong player's for these rules, if there is one. */
export interface Models {
  readonly people: People
  readonly network: Network | null
}

interface RankedSlide {
  readonly direction: Direction
  /** That a person of this level makes the target. Null unless the chances are calibrated and tell the slides apart. */
  readonly chance: number | null
  readonly isSafe: boolean
}

/** Why the hint is the hint. Usually this is what is wrong with its likeliest `rival`. */
export type HintReason =
  | { readonly kind: 'only-move' | 'no-matter' }
  | { readonly kind: 'wins'; readonly tile: number }
  /** The rival has a higher chance of the target, but the strong player finds it too risky. */
  | { readonly kind: 'safest'; readonly rival: Direction; readonly fault: SlideReason }
  | (SlideReason & { readonly rival: Direction })

export interface Hint {
  readonly level: Level
  readonly home: Home
  /** The tile to make next, and the largest tile if the target is another link beside it. */
  readonly target: number
  readonly beside: number | null
  /** The legal directions, the hint first. Empty when the game is over, and then there is no reason. */
  readonly ranking: readonly RankedSlide[]
  readonly reason: HintReason | null
  /** The other directions that are as good as the hint. */
  readonly asGood: readonly Direction[]
}

export interface HintRequest {
  readonly level: Level
  /** The game's moves so far. The last few dozen tell where the home corner is. */
  readonly earlier?: readonly PlayedSlide[]
}

/** Slides are as good as each other within this share of the chance or of the lifespan, or within this much tidiness. */
const AS_GOOD = { level: 0.025, lifespan: 0.005, survey: 0.01 }
/** On 4×4 a slide is safe if it gives up at most this share of the lifespan. A beginner may give up more. */
const SAFE_LOSS = { beginner: 0.07, other: 0.03 }
/**
 * The model finds its way back from a slide away from home, and people with other habits often do not. So that slide is
 * safe only if its chance is this many times that of every other safe one.
 */
const AWAY_LEAD = 1.15
/** The index of the slide away from home. */
const AWAY = 3
/** A board whose tiles are all below this rank has no home yet. */
const HOME_RANK = 5
/** Below this chance a level's network says less and less, so a hint keeps closer and closer to the strong player. */
const FAIR_CHANCE = 0.2

function findSafe(forecast: Forecast, network: Network | null, chances?: readonly number[]): number[] {
  const { legal, level, method, oriented } = forecast
  if (oriented.position.size !== 4)
    return findSafeSlides(oriented.position, network).map((way) => forecast.toSlide(way))
  const { lifespans } = forecast
  const longest = Math.max(...lifespans)
  const daring = chances ? Math.min(1, Math.max(...chances) / FAIR_CHANCE) : 1
  const leeway = method === 'lifespan' ? AS_GOOD.lifespan : daring * SAFE_LOSS[level === 'beginner' ? level : 'other']
  const lasting = legal.filter((slide) => lifespans[slide]! >= (1 - leeway) * longest)
  if (method !== 'level' || oriented.position.topRank < HOME_RANK) return lasting
  const atHome = lasting.filter((slide) => slide !== AWAY)
  return atHome.some((slide) => AWAY_LEAD * chances![slide]! > chances![AWAY]!) ? atHome : lasting
}

/** Returns the legal slides with the hint first, and those that are safe and those that are as good as the hint. */
function rankSlides(
  forecast: Forecast,
  network: Network | null,
  chances?: readonly number[],
): Record<'ranked' | 'safe' | 'asGood', number[]> {
  const { legal, method } = forecast
  const winning = legal.filter((slide) => forecast.wins(slide))
  const safe = [...winning, ...findSafe(forecast, network, chances)]
  const merits = chances ?? [0, 1, 2, 3].map((slide) => forecast.rateTidiness(slide))
  const byMerit = legal.toSorted(
    (a, b) => merits[b]! - merits[a]! || forecast.rateTidiness(b) - forecast.rateTidiness(a),
  )
  const hint = byMerit.find((slide) => (winning.length > 0 ? winning : safe).includes(slide))
  if (hint === undefined) return { ranked: [], safe, asGood: [] }
  const others = byMerit.filter((slide) => slide !== hint)
  const isAsGood = (slide: number): boolean => {
    if (winning.length > 0) return winning.includes(slide)
    const least = chances ? (1 - AS_GOOD.level) * merits[hint]! : merits[hint]! - AS_GOOD[method]
    return safe.includes(slide) && merits[slide]! >= least
  }
  return { ranked: [hint, ...others], safe, asGood: others.filter(isAsGood) }
}

function explainHint(
  forecast: Forecast,
  hint: number,
  rivals: number[],
  target: number,
  shown?: readonly number[],
): HintReason {
  const { oriented, options } = forecast
  const { position, directions } = oriented
  if (forecast.wins(hint)) return { kind: 'wins', tile: rankToTile(position.goalRank, position) }
  if (forecast.legal.length === 1) return { kind: 'only-move' }
  if (rivals.length === 0) return { kind: 'no-matter' }
  const faultIn = (rival: number): SlideReason => reasonAgainst(oriented, directions[rival]!, directions[hint]!, target)
  const higher = shown && rivals.find((rival) => shown[rival]! > shown[hint]!)
  if (higher !== undefined) return { kind: 'safest', rival: directions[higher]!, fault: faultIn(higher) }
  const reasons = rivals
    .toSorted((a, b) => options.shares[b]! - options.shares[a]!)
    .map((rival) => ({ ...faultIn(rival), rival: directions[rival]! }))
  return reasons.find(({ kind }) => kind !== 'lowers-chance') ?? reasons[0]!
}

/** A surveyed game's hint must not wait for playouts. So it ranks by tidiness, and its target is the goal or the next tile. */
export function hintFrom(forecast: Forecast, network: Network | null, known?: readonly number[]): Hint {
  const { level, method, beside, oriented } = forecast
  const { home, position, directions } = oriented
  const chances = method === 'survey' ? undefined : (known ?? forecast.findChances())
  const nextRank = position.goalRank === Infinity ? position.topRank + 1 : position.goalRank
  const target = chances ? forecast.target : rankToTile(nextRank, position)
  const { ranked, safe, asGood } = rankSlides(forecast, network, chances)
  const [hint, ...others] = ranked
  const rivals = others.filter((slide) => !asGood.includes(slide))
  const isApart = (slide: number): boolean => readDifferently(chances![slide]!, chances![hint!]!)
  const shown = forecast.isCalibrated && rivals.length > 0 && rivals.every(isApart) ? chances : undefined
  return {
    level,
    home,
    target,
    beside,
    ranking: ranked.map((slide) => ({
      direction: directions[slide]!,
      chance: shown?.[slide] ?? null,
      isSafe: safe.includes(slide),
    })),
    reason: hint === undefined ? null : explainHint(forecast, hint, rivals, target, shown),
    asGood: asGood.map((slide) => directions[slide]!),
  }
}

export function findHint(view: MergeView, { level, earlier }: HintRequest, { people, network }: Models): Hint {
  return hintFrom(new Forecast(orientBoard(view, earlier), people, level), network)
}
