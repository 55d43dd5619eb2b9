// Simulated players follow or ignore their plans for days on end.

import { describe, expect, test } from 'vitest'
import { BUCKET_LESSONS } from '../../../src/shared/learn/bucket/lessons'
import { addDays } from '../../../src/shared/learn/days'
import { puzzlesWaiting } from '../../../src/shared/learn/due'
import { MERGE_LESSONS } from '../../../src/shared/learn/merge/lessons'
import { listFinishedGames } from '../../../src/shared/learn/progress'
import { nextSchedule } from '../../../src/shared/learn/schedule'
import { listPuzzles, puzzleId } from '../../../src/shared/learn/study'
import { AUDIENCES } from '../../../src/shared/learn/today/advice'
import { planDay } from '../../../src/shared/learn/today/plan'
import { summarize } from '../../../src/shared/records/summary'
import { mergeGame } from '../../support/games'
import { puzzle, study } from './studies'

const BLANK = summarize(mergeGame(3))
const lost = (peak, score) => ({ ...BLANK.result, peak, score, turns: 400, ending: 'lost', over: true })
const tiles = (peak, score = peak * 10) => ({ result: lost(peak, score) })
const marathon = (lines) => ({ mode: 'bucket', variant: 'marathon', result: lost(lines, lines * 300) })
const sprint = (seconds, faults = 25) => ({
  mode: 'bucket',
  variant: 'sprint',
  rankedBy: 'time',
  race: { progress: 1, keys: 330, faults },
  playedMs: seconds * 1000,
  result: { ...lost(40, 9000), turns: 100, ending: 'won', winMs: seconds * 1000 },
})
const match = (level) => ({
  mode: 'versus',
  variant: `versus.level level=${level}`,
  result: { ...lost(1, 2), ending: 'won' },
})
/** Makes 1024 after this many seconds, and plays on for half an hour. */
const longGame = (seconds) => ({
  playedMs: 1_800_000,
  result: { ...lost(4096, 60_000), ending: 'won', winMs: seconds * 1000 },
})
const endgame = (ending) => ({
  variant: '2048.endgame tile=8192',
  origin: 'edited',
  result: { ...lost(4096, 9), ending },
})
const chains = (count) => ({ 'misses-chain': { count, cost: 8 }, 'crowds-board': { count: 2, cost: 2 } })

class Player {
  day = '2026-03-02'
  mode = '1024'
  namedGoal = null
  games = []
  notes = []
  learned = { lessons: [], days: [], drills: {}, openers: {} }
  puzzles = { studies: [], tried: [] }

  /** Has played `game` on each of the five days before. */
  static after(game, mistakes?) {
    const player = new Player()
    for (let day = 0; day < 5; day++) player.play(game, mistakes).sleep()
    return player
  }

  play(game, mistakes?) {
    const [id, playedAt] = [`game-${this.games.length}`, `${this.day}T12:00:00`]
    const { score, turns, ending } = game.result
    const played = { ...BLANK, playedMs: 300_000, score, turns, ending, ...game, id, playedAt, startedAt: playedAt }
    this.games.unshift(played)
    const puzzles = [1, 2, 3, 4].map((turn) => puzzle({ turn }))
    if (mistakes) this.puzzles.studies.unshift(study({ game: id, mode: played.mode, playedAt, mistakes, puzzles }))
    return this
  }

  sleep() {
    this.day = addDays(this.day, 1)
    return this
  }

  get plan() {
    const { plan, note, newDays } = planDay(this)
    this.notes = [...this.notes, ...(note ? [note] : [])].sort()
    this.learned.days.push(...newDays)
    return plan
  }

  get advice() {
    const { type, id } = this.plan.steps.at(-2)
    return `${type}-${id}`
  }

  take(step) {
    if (step.type === 'daily')
      return this.play({ ...(step.mode === '1024' ? tiles(128) : marathon(30)), origin: 'daily', day: this.day })
    if (step.type === 'puzzles') {
      for (const one of puzzlesWaiting(this.day, listPuzzles(this.puzzles)).slice(0, step.left)) {
        const others = this.puzzles.tried.filter((other) => puzzleId(other) !== puzzleId(one))
        this.puzzles.tried = [...others, { ...one, schedule: nextSchedule(one.schedule, true, this.day) }]
      }
    } else if (step.type === 'openers') step.left.forEach((id) => this.drill(id))
    else {
      if (step.id === 'endgame') return this.play(endgame('won'))
      this.notes.push(`${this.day}_done_${step.type}-${step.id}`)
      if (step.type === 'lesson') this.learned.lessons.push(step.id)
      else this.drill(step.id)
    }
    this.learned.days.push(this.day)
    return this
  }

  drill(id, wasClean = true) {
    const schedule = nextSchedule(this.learned.drills[id]?.schedule ?? null, wasClean, this.day)
    this.learned.drills[id] = { skill: 1, schedule }
  }

  /** Returns each day's advice. */
  live(days, playDay, isFollowed = false) {
    return Array.from({ length: days }, (_, day) => {
      const { advice } = this
      if (isFollowed) for (const step of this.plan.steps) this.take(step)
      playDay(day)
      this.sleep()
      return advice
    })
  }
}

const PLAYERS = {
  newcomer: [() => new Player(), tiles(128), chains(9)],
  'keen 1024 player': [() => Player.after(tiles(1024), chains(9)), tiles(1024), chains(9)],
  'player who passes 4096': [() => Player.after(longGame(330), chains(9)), longGame(330), chains(9)],
  sprinter: [() => Player.after(sprint(53)), sprint(53), { roughens: { count: 2, cost: 90 } }],
  'Versus player': [() => Player.after(match(5)), match(5), undefined],
}

describe.each(Object.entries(PLAYERS))('a simulated %s', (_, [create, game, mistakes]) => {
  test.each([true, false])('gets fresh advice each day (following it: %s)', (isFollowed) => {
    const player = create()
    const week = player.live(7, () => player.play(game, mistakes), isFollowed)
    expect(new Set(week).size).toBeGreaterThanOrEqual(4)
    expect(week.filter((advice, day) => advice === week[day - 1])).toEqual([])
  })

  test('has about ten minutes of steps, which play only ticks off', () => {
    const player = create()
    const outline = ({ goal, marks, steps }) => [goal, marks, steps.map(({ type, id, count }) => [type, id, count])]
    for (let day = 0; day < 7; day++, player.sleep()) {
      const morning = player.plan
      expect(morning.minutes).toBeGreaterThanOrEqual(7)
      expect(morning.minutes).toBeLessThanOrEqual(13)
      morning.steps.forEach((step, at) => {
        const { plan } = player.play(game, mistakes).take(step)
        expect(outline(plan)).toEqual(outline(morning))
        expect(plan.steps.map(({ isDone }) => isDone)).toEqual(morning.steps.map((_, other) => other <= at))
      })
    }
  })
})

test('every lesson has an audience', () => {
  const listed = (mode) => AUDIENCES[mode].flatMap(({ type, id }) => (type === 'lesson' ? id : []))
  expect([listed('1024'), listed('bucket')]).toEqual(
    [MERGE_LESSONS, BUCKET_LESSONS].map((all) => all.map(({ id }) => id)),
  )
})

test('a newcomer takes the lessons in order, in the game that is on the stage', () => {
  const player = new Player()
  expect(Object.assign(new Player(), { mode: 'bucket' }).advice).toBe('lesson-moving')
  expect(player.live(3, () => {}, true)).toEqual(['lesson-sliding', 'lesson-corner', 'lesson-three-ways'])
})

test('a 53-second sprinter works on finesse, and never gets a first lesson or a T-spin', () => {
  const player = Player.after(sprint(53))
  expect(player.plan.goal).toEqual({ kind: 'sprint', target: 50 })
  expect(player.plan.marks.bucket).toEqual({ rankedBy: 'score', figure: 100_000 })
  expect(Player.after(sprint(53, 0)).plan.steps.at(-2).habit).toBeNull()
  const month = player.live(30, () => player.play(sprint(53)), true)
  expect(month[0]).toMatch('finesse')
  expect(month.filter((advice) => /moving|flat|hold|well|t-spins|tki/.test(advice))).toEqual([])
})

test('the costliest habit comes first, and is let go unless the advice helps', () => {
  const countChains = (mistakesOn) => {
    const player = Player.after(tiles(1024), chains(9))
    expect(player.plan.steps.at(-2)).toMatchObject({ id: 'chains', habit: 'chains' })
    const days = player.live(14, (day) => player.play(tiles(1024), chains(mistakesOn(day))), true)
    return days.filter((advice) => advice === 'lesson-chains').length
  }
  expect([countChains(() => 9), countChains(() => 4)]).toEqual([3, 4])
})

test('a lesson is skipped if the games show no need of it', () => {
  const player = Player.after(tiles(256), chains(9))
  expect(player.live(3, () => {})).toEqual(['lesson-chains', 'lesson-crowded', expect.any(String)])
})

test('a beginner skips no first lesson', () => {
  const player = Player.after(marathon(12), { 'buries-hole': { count: 3, cost: 300 } })
  expect(player.live(4, () => {}, true)).toEqual(['lesson-holes', 'lesson-flat', 'lesson-hold', 'lesson-well'])
})

test('a named goal decides the game, and moves on the day after it is met', () => {
  const player = Object.assign(Player.after(tiles(1024)), { namedGoal: { kind: 'versus', target: 3 } })
  expect(player.plan.steps.at(-1).mode).toBe('bucket')
  expect(player.play(match(3)).plan.gains).toEqual([{ type: 'reached', goal: { kind: 'versus', target: 3 } }])
  expect(player.sleep().plan).toMatchObject({ goal: { kind: 'versus', target: 4 }, gains: [] })
})

test('the plan’s own daily games do not turn a sprinter into a Marathon player', () => {
  const player = Player.after(sprint(53))
  player.live(25, () => {}, true)
  expect(player.plan.goal.kind).toBe('sprint')
})

test('openers come back when they are due, three at most', () => {
  const player = Player.after(tiles(512))
  player.drill('tki', false)
  player.sleep()
  for (const id of ['a', 'b', 'c']) player.learned.openers[id] = { name: id, fumen: '', isMirrored: false }
  expect(player.sleep().plan.steps[0]).toMatchObject({ type: 'openers', left: ['tki', 'a', 'b'] })
})

test('only what got better is said to have', () => {
  const gains = (game) => {
    const player = Player.after(tiles(512, 5040))
    return player.play({ ...game, origin: 'daily', day: player.day }).plan.gains
  }
  expect(gains(tiles(512, 5000))).toEqual([])
  expect(gains({ ...tiles(512, 9000), help: ['autoplay'], result: lost(8, 10) })).toEqual([])
  expect(gains(tiles(1024, 9000))).toEqual([
    { type: 'reached', goal: { kind: 'tile', target: 1024 } },
    { type: 'best', variant: '1024', rankedBy: 'score', figure: 9000 },
    { type: 'mark', rankedBy: 'score', by: 4000 },
  ])
})

test('someone who usually wins 1024 has a time to beat, which no score beats', () => {
  const planAfter = (game) => {
    const player = Player.after(longGame(331))
    return player.play({ ...game, origin: 'daily', day: player.day }).plan
  }
  expect(planAfter(longGame(320))).toMatchObject({
    marks: { 1024: { rankedBy: 'time', figure: 335_000 } },
    gains: [{ type: 'mark', rankedBy: 'time', by: 15_000 }],
  })
  expect([planAfter(longGame(340)).gains, planAfter(tiles(512)).gains]).toEqual([[], []])
})

test('of two middle results, the mark is the easier to beat', () => {
  const markAfter = (one, other) => new Player().play(one).play(other).sleep().plan.marks[1024]
  expect(markAfter(tiles(256, 3000), tiles(512, 5000))).toEqual({ rankedBy: 'score', figure: 3000 })
  expect(markAfter(longGame(300), longGame(400))).toEqual({ rankedBy: 'time', figure: 400_000 })
  expect(markAfter(longGame(300), tiles(512, 5000))).toEqual({ rankedBy: 'score', figure: 5000 })
})

test('a strong player with no known habit skips the lessons for beginners', () => {
  expect(Player.after(longGame(330)).live(3, () => {}, true)).toEqual([
    'lesson-snake',
    'lesson-displaced',
    'lesson-last-merges',
  ])
})

test('a daily game left at its win is not charted among games that were played on', () => {
  const daily = { origin: 'daily', over: false, result: { ...lost(1024, 10_000), ending: 'won', over: false } }
  const chart = (other) =>
    listFinishedGames(new Player().play({ ...other, over: true }).play(daily).games).map(({ figure }) => figure)
  expect([chart(longGame(330)), chart(tiles(512))]).toEqual([
    [null, 60_000],
    [10_000, 5120],
  ])
})

test('an endgame is done once it has ended', () => {
  const player = Player.after(longGame(330))
  player.notes = [`${player.day}_tile_drill-endgame`]
  expect([null, 'lost'].map((ending) => player.play(endgame(ending)).plan.steps.at(-2).isDone)).toEqual([false, true])
})

test('the streak counts games and lessons alike, waits for today, and ends with a day off', () => {
  const player = Player.after(tiles(64))
  expect(player.plan.streak).toBe(5)
  expect(player.take(player.plan.steps.at(-2)).plan.streak).toBe(6)
  expect(player.sleep().sleep().plan).toMatchObject({ streak: 0, week: [true, true, true, true, true, false, false] })
})
