import { describe, expect, it } from 'vitest'
import {
  findHint,
  findLine,
  findStory,
  LEVELS,
  listMistakes,
  playGame,
  reviewGame,
} from '../../../../src/shared/ai/merge'
import { orientBoard } from '../../../../src/shared/ai/merge/board/oriented'
import { measureAccuracy } from '../../../../src/shared/ai/verdict'
import {
  ACTION_BY_DIRECTION,
  createRng,
  MERGE_VARIANTS,
  mergeMode,
  seedRandom,
  startMergeAt,
} from '../../../../src/shared/engine'
import { keyMashingPlayer } from '../../../../bench/coach/merge-players'
import { playOut } from '../../../../bench/coach/merge-playouts'
import { average } from '../../../../bench/coach/report'
import { models, parseView, rules, simulateGame } from './support'

const judged = (view, move) => reviewGame([{ view, move }], 'casual', models)[0]
const { moves } = simulateGame('casual', 1)
const verdicts = reviewGame(moves, 'casual', models)
const flagged = [...verdicts.keys()].filter((at) => verdicts[at].mistake)

describe('a verdict', () => {
  const DOOMED = '0 1 2 1/4 2 1 2/16 8 4 1/64 16 8 4'

  it('has nothing to say of a blocked move', () => {
    expect(judged(parseView(DOOMED), 'right')).toMatchObject({ quality: null, mistake: null, chances: null })
  })

  it('flags nothing on an open board', () => {
    const view = parseView('0 0 0 0/0 1 0 0/0 0 2 0/4 0 0 0')
    for (const move of ['left', 'right', 'up', 'down']) expect(judged(view, move).mistake).toBeNull()
  })

  it.each([{}, { largerPercent: 30 }])('flags certain death, with %o', (changes) => {
    expect(judged(parseView(DOOMED, changes), 'up')).toMatchObject({
      quality: 0,
      mistake: { better: 'left', reason: { kind: 'ends-game', risk: 1 } },
    })
  })

  const LATE = parseView('8192 2048 1024 512/4 8 32 64/2 0 4 8/0 0 0 2', MERGE_VARIANTS['2048'])

  it.each(LEVELS)('flags pulling 8192 out of its corner, for %s', (level) => {
    const [down, right] = reviewGame(
      ['down', 'right'].map((move) => ({ view: LATE, move })),
      level,
      models,
    )
    expect([down.mistake.reason, right.mistake]).toEqual([{ kind: 'leaves-corner', tile: 8192 }, null])
    expect(down.isCalibrated).toBe(level === 'master')
  })

  it('leaves autoplay’s moves alone', () => {
    const [verdict] = reviewGame([{ view: LATE, move: 'down', isAutoplayed: true }], 'master', models)
    expect(verdict).toMatchObject({ mistake: null, fault: null, quality: null })
  })
})

describe('a review', () => {
  it('flags a few moves, some well before the end, and names the hint as the better one', () => {
    expect(flagged[0]).toBeLessThan(moves.length - 30)
    expect(flagged.length).toBeLessThan(moves.length / 8)
    for (const at of flagged) {
      const hint = findHint(moves[at].view, { level: 'casual', earlier: moves.slice(0, at) }, models)
      expect(verdicts[at].hint).toEqual(hint)
      expect(verdicts[at].mistake.better).toBe(hint.ranking[0].direction)
    }
  })

  /** The share of whole games that make the target, from each of these moves in turn. */
  function shareMade(turns, firstAt) {
    const rng = createRng(seedRandom(1))
    const made = Array.from({ length: 600 }, (_, game) => {
      const at = turns[game % turns.length]
      const oriented = orientBoard(moves[at].view, moves.slice(0, at))
      return Number(playOut({ ...models, level: 'casual', target: verdicts[at].target, oriented }, rng, firstAt(at)))
    })
    return average(made)
  }

  it('has flags that whole games bear out', () => {
    const better = shareMade(flagged, (at) => verdicts[at].mistake.better)
    expect(better - shareMade(flagged, (at) => moves[at].move)).toBeGreaterThan(0.04)
  })

  it('has chances that whole games bear out', () => {
    const error = average(verdicts.map(({ outlook }) => outlook)) - shareMade([...moves.keys()], () => undefined)
    expect(Math.abs(error)).toBeLessThan(0.07)
  })

  it('knows nothing of later moves', () => {
    const changed = [...moves.slice(0, 99), { ...moves[99], move: 'up' }]
    expect(reviewGame(changed, 'casual', models).slice(0, 99)).toEqual(verdicts.slice(0, 99))
  })

  it('tells order from disorder on a roomy board that no network knows', () => {
    const boards = [
      '0 0 0 0 0/0 0 0 0 0/1 0 0 0 0/2 4 8 16 0/1024 256 128 64 32',
      '0 0 0 0 0/0 256 1 64 0/16 2 1024 4 0/0 128 8 32 0/0 0 0 0 0',
    ]
    const game = boards.map((board) => ({ view: parseView(board, { size: 5, goal: 2048 }), move: 'right' }))
    const [orderly, scattered] = reviewGame(game, 'beginner', { ...models, network: null })
    expect(scattered.outlook).toBeLessThan(0.9 * orderly.outlook)
  })

  it('scores a masher below a player', () => {
    const mashed = playGame(mergeMode.start(rules, 1), keyMashingPlayer(createRng(seedRandom(1)))).moves
    expect(measureAccuracy(reviewGame(mashed, 'beginner', models))).toBeLessThan(measureAccuracy(verdicts) - 0.1)
  })

  it('plays out a line of legal moves', () => {
    const { better } = verdicts[flagged[0]].mistake
    const line = findLine(moves[flagged[0]].view, better, { level: 'casual' }, models)
    let state = startMergeAt(rules, moves[flagged[0]].view.board, seedRandom(line.seed))
    for (const move of line.moves) state = mergeMode.step(state, ACTION_BY_DIRECTION[move]).state
    expect([line.moves[0], state.moves]).toEqual([better, 6])
  })
})

describe('the story', () => {
  const at = (outlook, played?, target = 512) => ({
    outlook,
    target,
    leg: target,
    hint: { home: { wall: 'down', side: 'left' } },
    quality: (played ?? outlook) / outlook,
    fault: played === undefined ? null : { kind: 'leaves-corner' },
    chances: { hint: outlook, played: played ?? outlook },
    mistake: played === undefined ? null : { severity: outlook - played },
  })
  const quiet = (outlook) => Array.from({ length: 12 }, () => at(outlook))

  it('turns on the mistake that the game never came back from, and not on a larger one that it did', () => {
    const game = [at(0.5, 0.1), ...quiet(0.6), at(0.6, 0.3), ...quiet(0.2)]
    expect(findStory(game, true)).toMatchObject({ kind: 'turned', at: 13, target: 512, from: 0.6, to: 0.2 })
    expect(findStory(game, false)).toMatchObject({ kind: 'survived', at: 0 })
  })

  it('does not turn on the last blunder of a game that was all but lost', () => {
    const game = [...quiet(0.45), ...quiet(0.3), at(0.11, 0.01)]
    expect(findStory(game, true)).toMatchObject({ kind: 'slipped', at: 11, from: 0.45 })
  })

  it('does not turn on a mistake that was all but made good', () => {
    expect(findStory([at(0.36, 0.18), ...quiet(0.35), ...quiet(0.2)], true)).toMatchObject({ kind: 'slipped', at: 12 })
  })

  it('finds the turn although five mistakes on the way to an earlier target cost more', () => {
    const earlier = Array.from({ length: 5 }, () => [at(0.9, 0.1, 256), ...quiet(0.3)]).flat()
    expect(findStory([...earlier, at(0.3, 0.1), ...quiet(0.1)], true)).toMatchObject({
      kind: 'turned',
      at: earlier.length,
    })
  })

  it('puts a sudden fall down to the new tiles, unless the play invited it', () => {
    const fallAfter = (verdict) => findStory([at(0.6), verdict, at(0.3), ...quiet(0.1)], true)
    expect(fallAfter(at(0.6))).toEqual({ kind: 'unlucky', at: 1, target: 512, from: 0.6, to: 0.1 })
    expect(fallAfter(at(0.6, 0.5))).toMatchObject({ kind: 'turned', at: 1 })
    expect(fallAfter({ ...at(0.6, 0.3), mistake: null })).toMatchObject({ kind: 'slipped', at: 1 })
  })

  it('gives the fall that is on the graph, and not the one from the hint’s chance', () => {
    const mistake = { ...at(0.6, 0.2), outlook: 0.45 }
    expect(findStory([...quiet(0.5), mistake, ...quiet(0.18)], true)).toMatchObject({ at: 12, from: 0.45, to: 0.18 })
  })

  it('names the move that led into the trouble, and not the last one', () => {
    const slip = { ...at(0.6, 0.55), mistake: null }
    const game = [...quiet(0.6), slip, ...quiet(0.5), at(0.5, 0)]
    expect(findStory(game, true)).toMatchObject({ kind: 'led', at: 12, fault: { kind: 'leaves-corner' } })
  })

  it('names the costliest mistake of a slow decline', () => {
    const game = [...quiet(0.6), ...quiet(0.4), at(0.28, 0.2), ...quiet(0.2)]
    expect(findStory(game, true)).toMatchObject({ kind: 'led', at: 24 })
  })

  it('blames no move after a fall that left the game as good as lost', () => {
    const lost = [...quiet(0.03), ...quiet(0.03), ...quiet(0.03), at(0.03, 0), ...quiet(0.02)]
    const decline = [...quiet(0.3), at(0.22), at(0.2), at(0.18)]
    expect(findStory([...decline, at(0.12), ...lost], true)).toMatchObject({ kind: 'slipped', at: 11 })
    const slip = { ...at(0.16, 0.14), mistake: null }
    expect(findStory([...decline, slip, ...lost], true)).toMatchObject({ kind: 'led', at: 15 })
    expect(findStory([at(0.6), at(0.1, 0.02), ...lost], true)).toMatchObject({ kind: 'unlucky', at: 0 })
    expect(findStory(lost, true)).toMatchObject({ kind: 'long-shot' })
  })

  it('is about the target that was missed', () => {
    expect(findStory([at(0.9, 0.1, 256), at(0.04)], true)).toEqual({ kind: 'long-shot', target: 512, from: 0.04 })
  })

  it('names the costliest mistake of a game whose last target was a long shot', () => {
    const game = [at(0.3, 0.2, 256), at(0.9, 0.1, 256), ...quiet(0.04), at(0.04, 0)]
    expect(findStory(game, true)).toMatchObject({ kind: 'long-shot', target: 512, at: 1 })
  })

  it('names a forced move away from home, unless the game came back or a mistake cost more', () => {
    const only = (move) => ({ ...at(0.2), move, hint: { ...at(0).hint, reason: { kind: 'only-move' } } })
    const tell = (move, ...rest) => findStory([...quiet(0.8), only(move), ...rest, ...quiet(0.1)], true)
    expect(tell('up', ...quiet(0.5), at(0.5, 0.25))).toEqual({
      kind: 'forced',
      at: 11,
      target: 512,
      from: 0.8,
      to: 0.2,
    })
    expect(tell('left', ...quiet(0.5), at(0.5, 0.25))).toMatchObject({ kind: 'turned', at: 25 })
    expect(tell('up', ...quiet(0.7), at(0.5, 0.25))).toMatchObject({ kind: 'turned', at: 25 })
    expect(tell('up', ...quiet(0.5), at(0.5, 0.1))).toMatchObject({ kind: 'turned', at: 25 })
  })

  it('blames no move where none is to blame', () => {
    expect(findStory([at(0.5), at(0.45), ...quiet(0.3), at(0.1)], true)).toMatchObject({ kind: 'slipped', at: 1 })
    expect([findStory(quiet(0.5), false), findStory([], true)]).toEqual([{ kind: 'steady' }, { kind: 'steady' }])
  })
})

describe('the listed mistakes', () => {
  /** One mistake with each of these largest tiles, far apart. The earlier ones cost more. */
  function list(tiles, level, named?) {
    const game = tiles.flatMap((tile) => Array(20).fill({ view: { rules: MERGE_VARIANTS['2048'], board: [[tile]] } }))
    const judged = game.map((_, at) => ({ mistake: at % 20 ? null : { severity: 1 / (1 + at) } }))
    return listMistakes(game, judged, level, named).map((at) => tiles[at / 20])
  }

  it.each([
    ['casual', [128, 256, 512, 1024, 2048]],
    ['expert', [512, 1024, 2048, 4096, 8192]],
    ['master', [128, 2048, 4096, 8192, 16384]],
  ])('come first from the stages that matter to %s', (level, listed) => {
    expect(list([128, 256, 512, 1024, 2048, 4096, 8192, 16384], level)).toEqual(listed)
  })

  it('include the one that the story names', () => {
    expect(list([16, 32, 64, 128, 256, 512], 'casual', 100)).toEqual([16, 32, 64, 128, 512])
  })
})
