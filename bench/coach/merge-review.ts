// Whether a review can be believed: playouts must bear out its blunders, and its accuracy must tell players apart.

import { judgeSlide, type Network } from '../../src/shared/coach/merge'
import { accuracyOf } from '../../src/shared/coach/verdict'
import {
  type Dice,
  diceFrom,
  type Direction,
  MERGE_VARIANTS,
  type MergeRules,
  type MergeVariant,
  seedRandom,
} from '../../src/shared/engine'
import {
  coachPlayer,
  cornerPlayer,
  loadNetwork,
  type Player,
  randomPlayer,
  type Turn,
  turnsOf,
  weakGame,
} from './merge-players'
import { playOut } from './merge-playouts'
import { meanOf, percent, type Row, withProgress } from './report'

const BLUNDERS = 100
/** After each of the two moves. */
const MOST_PLAYOUTS = 400
const BATCH = 20
const GAMES_A_PLAYER = 50

interface Blunder extends Turn {
  readonly better: Direction
}

/** Every flagged move of each game in turn, mild or gross, until there are enough. */
function findBlunders(rules: MergeRules, network: Network, seed: number): { blunders: Blunder[]; games: number } {
  const dice = diceFrom(seedRandom(~seed))
  const blunders: Blunder[] = []
  let games = 0
  for (; blunders.length < BLUNDERS; games++) {
    for (const turn of weakGame(rules, seed + games, dice)) {
      const { mistake } = judgeSlide(turn.view, turn.played, network)
      if (mistake) blunders.push({ ...turn, better: mistake.better })
    }
  }
  return { blunders, games }
}

/** Whether the better move wins more playouts. They stop early once either move leads by three standard errors. */
function isConfirmed({ view, played, better }: Blunder, network: Network, dice: Dice): boolean {
  let lead = 0
  let splits = 0
  for (let pair = 1; pair <= MOST_PLAYOUTS; pair++) {
    const gain = Number(playOut(view, network, dice, better)) - Number(playOut(view, network, dice, played))
    lead += gain
    splits += Math.abs(gain)
    if (pair % BATCH === 0 && Math.abs(lead) > 3 * Math.sqrt(splits)) break
  }
  return lead > 0
}

function blunderRow(variant: MergeVariant, network: Network, seed: number): Row {
  const { name, rules } = MERGE_VARIANTS[variant]
  const { blunders, games } = findBlunders(rules, network, seed)
  const dice = diceFrom(seedRandom(seed))
  const confirmed = withProgress(`${name}: playing out blunders`, (onProgress) =>
    blunders.filter((blunder, i) => {
      onProgress(i + 1, blunders.length)
      return isConfirmed(blunder, network, dice)
    }),
  )
  return {
    what: `${name}, ${blunders.length} blunders in ${games} games`,
    result: `${confirmed.length} confirmed (${percent(confirmed.length / blunders.length)})`,
    target: '90% confirmed',
    met: confirmed.length >= 0.9 * blunders.length,
  }
}

function accuracyRow(variant: MergeVariant, network: Network, seed: number): Row {
  const { name, rules } = MERGE_VARIANTS[variant]
  const accuracy = (player: Player): number => {
    const games = Array.from({ length: GAMES_A_PLAYER }, (_, game) => turnsOf(rules, seed + game, player))
    return meanOf(games.map((turns) => accuracyOf(turns.map(({ view, played }) => judgeSlide(view, played, network)))!))
  }
  const random = accuracy(randomPlayer(diceFrom(seedRandom(~seed))))
  const corner = accuracy(cornerPlayer)
  const coach = accuracy(coachPlayer(network))
  return {
    what: `${name}, accuracy over ${GAMES_A_PLAYER} games`,
    result: `random ${percent(random)}, corner ${percent(corner)}, coach ${percent(coach)}`,
    target: 'in that order',
    met: random < corner && corner < coach,
  }
}

export function reviewTable(variant: MergeVariant, seed: number): Row[] {
  const network = loadNetwork(MERGE_VARIANTS[variant].rules)
  return [blunderRow(variant, network, seed), accuracyRow(variant, network, seed)]
}
