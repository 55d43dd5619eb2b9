// Whether the coach does justice to real experts: it must leave their own moves alone, and see a planted blunder.

import { estimateLevel, type PlayedSlide, reviewGame, SlideJudge } from '../../src/shared/ai/merge'
import { findMilestones } from '../../src/shared/ai/merge/verdict'
import { type Board, DIRECTIONS, largestTile, slide } from '../../src/shared/engine'
import { loadModels } from './merge-players'
import type { RealGame } from './merge-real-games'
import { average, percent, type Row } from './report'

/** Of the boards on which a blunder can be planted, every so many get one. */
const PLANT_EVERY = 10

function isCornered(board: Board): boolean {
  const corners = [board[0]!, board.at(-1)!].flatMap((row) => [row[0], row.at(-1)])
  return corners.includes(largestTile(board))
}

/** A slide that takes a tile of 4096 or more out of its corner, where the expert kept it there. */
function plantBlunder({ view, move }: PlayedSlide): PlayedSlide[] {
  const { board } = view
  if (largestTile(board) < 4096 || !isCornered(board) || !isCornered(slide(board, move).board)) return []
  const blunder = DIRECTIONS.find((direction) => !isCornered(slide(board, direction).board))
  return blunder ? [{ view, move: blunder }] : []
}

function measureGame({ name, moves }: RealGame): Row[] {
  const models = loadModels(moves[0]!.view.rules)
  const level = estimateLevel(moves, models.people)
  const verdicts = reviewGame(moves, level, models)
  const flagged = average(verdicts.map(({ mistake }) => Number(mistake !== null)))
  const inDoubt = average(verdicts.map(({ outlook }) => Number(outlook >= 0.05 && outlook <= 0.99)))
  const judge = new SlideJudge(level, findMilestones(moves), models)
  const planted = moves
    .flatMap((played, at) => plantBlunder(played).map((blunder) => ({ at, blunder })))
    .filter((_, i) => i % PLANT_EVERY === 0)
  const caught = planted.filter(({ at, blunder }) => judge.judge(moves.with(at, blunder), at).mistake).length
  return [
    { what: `${name}, ${moves.length} moves: the level`, result: level, target: 'master', met: level === 'master' },
    { what: 'Own moves flagged', result: percent(flagged, 2), target: 'at most 1%', met: flagged <= 0.01 },
    {
      what: 'Needlessly leaving the corner, past 4096',
      result: `${caught} of ${planted.length} flagged (${percent(caught / planted.length, 0)})`,
      target: '70%',
      met: caught >= 0.7 * planted.length,
    },
    { what: 'The graph from 5% to 99%', result: `on ${percent(inDoubt)} of moves`, target: '60%', met: inDoubt >= 0.6 },
  ]
}

export function expertsTable(games: readonly RealGame[]): Row[] {
  const experts = games.filter(({ isExpert }) => isExpert)
  if (experts.length === 0) console.error('Not measured: --people names no folder with a 4×4 game that passes 8192.')
  return experts.flatMap(measureGame)
}
