import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { hintFollower, keyMashingPlayer, weightsFile } from '../../../../bench/coach/merge-players'
import { estimateLevel, LEVELS, LOWER_LEVELS, playGame, simulatedPlayer } from '../../../../src/shared/ai/merge'
import { addTile, blankPosition, toPosition } from '../../../../src/shared/ai/merge/board/grid'
import { followLargest } from '../../../../src/shared/ai/merge/board/home'
import { KNOTS, linkChance, STAGES } from '../../../../src/shared/ai/merge/people/links'
import { firstTargetRank } from '../../../../src/shared/ai/merge/people/model'
import { unpack, packWord } from '../../../../src/shared/ai/merge/board/packed'
import { PackedGame } from '../../../../src/shared/ai/merge/people/packed-game'
import { SlideOptions, Person } from '../../../../src/shared/ai/merge/people/person'
import { orientBoard, orientMove } from '../../../../src/shared/ai/merge/board/oriented'
import { createRng, DIRECTIONS, largestTile, mergeMode, seedRandom, slide } from '../../../../src/shared/engine'
import { simulateGame, models, rules, parseView } from './support'

const { people } = models

describe('a home', () => {
  it.each([
    ['64 32 8 0/2 0 0 0/0 0 0 0/0 0 0 0', 'up', 'left'],
    ['0 0 0 0/0 0 0 8/0 0 0 32/0 0 2 64', 'right', 'down'],
    ['0 0 0 0/0 0 0 0/2 0 0 0/0 0 64 32', 'down', 'left'],
    ['8 16 64 4/0 0 2 0/0 0 0 0/0 0 0 0', 'up', 'right'],
  ])('is read from %s', (text, wall, side) => {
    expect(orientBoard(parseView(text)).home).toEqual({ wall, side })
  })

  it.each(DIRECTIONS)('is found at the %s wall on nearly every move of a game played there', (wall) => {
    const { moves } = simulateGame('casual', 2, wall)
    const homes = moves.map((_, at) => orientMove(moves, at)).slice(30)
    expect(homes.filter(({ home }) => home.wall === wall).length).toBeGreaterThan(0.9 * homes.length)
  })
})

describe('a simulated person', () => {
  it('slides as the engine does, and deals and chooses alike on a grid and on a packed board', () => {
    const style = people.styleAt('skilled')
    const [packed, person] = [new PackedGame(blankPosition(rules)), new Person(style, blankPosition(rules))]
    const [choices, unpacked] = [new SlideOptions(4), new Uint8Array(16)]
    simulateGame('beginner', 3).moves.forEach(({ view, move }, seed) => {
      const { grid } = toPosition({ rules, board: slide(view.board, move).board })
      packed.set(packWord(grid, 0), packWord(grid, 8))
      packed.deal(createRng(seedRandom(seed)))
      addTile(grid, person.game, createRng(seedRandom(seed)))
      followLargest(grid, 4, Math.max(...grid))
      expect(packed.weigh(style)).toBe(person.weigh(grid, Math.max(...grid), choices))
      expect(packed.tops).toEqual(choices.tops)
      choices.slid.forEach((slid, direction) => {
        unpack(packed.uppers[direction], packed.lowers[direction], unpacked)
        expect(unpacked).toEqual(slid)
        if (choices.tops[direction]) expect(packed.shares[direction]).toBeCloseTo(choices.shares[direction], 4)
      })
    })
  })

  it.each(LOWER_LEVELS)('who is %s makes the first target about as often as the model says', (level) => {
    const reach = people.data.reach[level]
    const target = firstTargetRank(reach)
    const person = new Person(people.styleAt(level), blankPosition(rules))
    const rng = createRng(seedRandom(1))
    const made = Array.from({ length: 120 }, () =>
      person.playOn(new Uint8Array(16).fill(1, 0, 1), 1, target, Infinity, rng),
    )
    expect(Math.abs(made.filter((top) => top === target).length / 120 - reach[target])).toBeLessThan(0.13)
  })
})

it('a master’s chance never rises as the lifespan falls, not even where a slide becomes a blunder', () => {
  for (let stage = 0; stage < STAGES; stage++) {
    for (let knot = 0; knot < KNOTS.length - 1; knot++) {
      const progress = { stage, knot, onward: 0.5 }
      const chances = Array.from({ length: 61 }, (_, step) => linkChance(people.data.links, progress, step / 100, 0.6))
      expect(chances).toEqual(chances.toSorted((a, b) => a - b))
    }
  }
})

describe('the estimate of a level', () => {
  it('is right for most games, and otherwise one level off', () => {
    const errors = LOWER_LEVELS.flatMap((level, at) =>
      [1, 2, 3, 4].map((seed) => Math.abs(LEVELS.indexOf(estimateLevel(simulateGame(level, seed).moves, people)) - at)),
    )
    expect(errors.filter((error) => error === 0).length).toBeGreaterThanOrEqual(0.75 * errors.length)
    expect(Math.max(...errors)).toBeLessThanOrEqual(1)
  })

  it.each(['casual', 'skilled'] as const)('does not take a %s player for less while the board is open', (level) => {
    const openings = [1, 2, 3, 4].map((seed) => simulateGame(level, seed).moves.slice(0, 100))
    for (const onlyRises of [false, true]) {
      const levels = openings.map((moves) => estimateLevel(moves, people, { assumed: level, onlyRises }))
      expect(levels).toEqual(Array(4).fill(level))
    }
  })

  it('takes no masher for more than casual, however early the game is lost', () => {
    const levels = Array.from({ length: 40 }, (_, seed) => {
      const { moves } = playGame(mergeMode.start(rules, seed), keyMashingPlayer(createRng(seedRandom(seed))))
      return estimateLevel(moves, people, { isLost: true })
    })
    expect(levels.filter((level) => level === 'beginner').length).toBeGreaterThanOrEqual(36)
    expect(levels.filter((level) => level !== 'beginner' && level !== 'casual')).toEqual([])
  })

  it('does not take a skilled player for an expert once the board is full of large tiles', () => {
    const late = [1, 2, 3, 4].map((seed) => simulateGame('skilled', seed).moves.slice(400, 700))
    expect(late.map((moves) => estimateLevel(moves, people, { assumed: 'skilled' }))).toEqual(Array(4).fill('skilled'))
  })

  it('is master for someone who passes the second link, however they hurried at first', () => {
    const player = simulatedPlayer(people.styleAt('master'), createRng(seedRandom(1)))
    const hurried = playGame(
      mergeMode.start(rules, 1),
      keyMashingPlayer(createRng(seedRandom(1))),
      (state) => state.moves >= 40,
    )
    const { moves } = playGame(hurried.end, player, (state) => largestTile(state.board) >= 2048)
    expect(estimateLevel([...hurried.moves, ...moves], people)).toBe('master')
    // Neither autoplay's moves nor a pasted board make a master.
    const autoplayed = moves.map((move, at) => ({ ...move, isAutoplayed: at < moves.length - 30 }))
    expect([autoplayed, moves.slice(-30)].map((game) => estimateLevel(game, people))).toEqual(['casual', 'casual'])
  })

  it('never falls in a game with hints', () => {
    const { moves } = simulateGame('beginner', 1)
    expect(estimateLevel(moves, people, { assumed: 'master', onlyRises: true, isLost: true })).toBe('master')
  })

  it('is raised by a win, although hints waste lifespan in a style of their own', () => {
    const { moves } = playGame(mergeMode.start(rules, 1), hintFollower('casual', models))
    expect(['skilled', 'expert']).toContain(estimateLevel(moves, people))
  })

  it('counts an early loss against the player', () => {
    const moves = simulateGame('casual', 1).moves.slice(0, 100)
    expect([false, true].map((isLost) => estimateLevel(moves, people, { isLost }))).toEqual(['casual', 'beginner'])
  })

  it('takes a masher for a beginner, and keeps what was assumed until there is something to go on', () => {
    const { moves } = playGame(mergeMode.start(rules, 1), keyMashingPlayer(createRng(seedRandom(1))))
    expect(estimateLevel(moves, people, { assumed: 'skilled', isLost: true })).toBe('beginner')
    for (const count of [0, 3])
      expect(estimateLevel(moves.slice(0, count), people, { assumed: 'skilled' })).toBe('skilled')
  })
})

it('the weights of people write what they read', () => {
  const written = Buffer.concat(LOWER_LEVELS.map((level) => new Uint8Array(people.chancesAt(level).write())))
  expect(readFileSync(weightsFile('people')).equals(written)).toBe(true)
})
