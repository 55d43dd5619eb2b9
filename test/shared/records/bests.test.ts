import { describe, expect, it } from 'vitest'
import { BUCKET_VARIANTS } from '../../../src/shared/engine'
import { groupAttempts } from '../../../src/shared/records/attempts'
import { bestToShow, compareWithBest, findBests } from '../../../src/shared/records/bests'
import { racePace, variantRecords } from '../../../src/shared/records/records'
import { summarize } from '../../../src/shared/records/summary'
import type { Game } from '../../../src/shared/save/game'
import { Session } from '../../../src/renderer/play/session'
import { bucketGame, mergeGame, playedOn } from '../../support/games'

const sessionOf = (game: Game) => new Session(game, { store: async () => {}, notify() {}, previews: () => 5 })
const lost = mergeGame(999)
const { score } = lost.position
const best = (score: number) => ({ ...lost.result, score })
const sprint = (shapes: number) => bucketGame(shapes, {}, BUCKET_VARIANTS.sprint)
const raced = sprint(999)
const winMs = summarize({ ...raced, help: ['hint'] }).assisted!.winMs!
const wonRace = { ...raced, playedMs: winMs, result: { ...raced.result, winMs } }

describe('the best beside the score', () => {
  const bests = { '1024': best(9000), '1024 assisted': best(8) }

  it('is that of the game’s own league, and never below the score', () => {
    expect(bestToShow(summarize(lost), bests)).toEqual({ league: 'unaided', figure: 9000 })
    expect(bestToShow(summarize({ ...lost, help: ['hint'] }), bests)).toEqual({ league: 'assisted', figure: score })
    const ultra = summarize(bucketGame(9, {}, BUCKET_VARIANTS.ultra))
    expect([bestToShow(ultra, {})?.figure, findBests([ultra])]).toEqual([ultra.score, {}])
  })

  it.each([{ help: ['undo', 'autoplay'] }, { origin: 'edited' }, { firstAttempt: false, help: ['undo'] }] as const)(
    'is none with %j',
    (how) => expect(bestToShow(summarize({ ...lost, ...how }), bests)).toBeNull(),
  )

  it('is a race’s best finished time', () => {
    expect(bestToShow(summarize(sprint(9)), {})).toEqual({ league: 'unaided', figure: null })
    expect(bestToShow(summarize(sprint(9)), findBests([summarize(wonRace)]))?.figure).toBe(winMs)
  })
})

describe('an Ultra that topped out', () => {
  const toppedOut = playedOn(bucketGame(9, {}, BUCKET_VARIANTS.ultra), Array(30).fill('x'))
  const finished = { ...toppedOut.result, score: 10, ending: 'won' as const }

  it('takes no record, beside the score or in Records', () => {
    const game = summarize(toppedOut)
    expect([game.ending, game.score > finished.score]).toEqual(['lost', true])
    expect([findBests([game]), variantRecords([game], 'ultra').topTen]).toEqual([{}, []])
    expect([bestToShow(game, {})?.figure, bestToShow(game, { ultra: finished })?.figure]).toEqual([null, 10])
    expect(compareWithBest(game, { ultra: finished })).toMatchObject({ kind: 'behind', figure: 10 })
  })

  it('after an undo does not replace the run that finished', () => {
    const game = summarize({ ...toppedOut, help: ['undo'], assisted: finished })
    expect(findBests([game])).toEqual({ 'ultra assisted': finished })
  })
})

describe('an assisted best', () => {
  it('is not lowered by an undo, nor raised by autoplay', () => {
    const session = sessionOf({ ...mergeGame(30), help: ['hint'], result: best(2) })
    const reached = session.standing.score
    for (let undos = 0; undos < 9; undos++) session.undoOrRedo(-1)
    session.markHelp('autoplay')
    for (const slide of 'LDRU'.repeat(20)) session.play(slide as never)
    expect(session.standing.score).toBeGreaterThan(reached)
    expect(findBests([session.entry])).toMatchObject({ '1024': { score: 2 }, '1024 assisted': { score: reached } })
  })

  it('of a race stays when the finish is taken back', () => {
    const session = sessionOf({ ...wonRace, help: ['hint'], result: sprint(3).result })
    session.undoOrRedo(-1)
    expect(findBests([session.entry])).toEqual({ 'sprint assisted': expect.objectContaining({ winMs }) })
  })
})

it.each([
  [{}, {}, null],
  [{}, { '1024': best(8) }, { kind: 'new-best', league: 'unaided', figure: 8 }],
  [{}, { '1024': best(score) }, { kind: 'behind', league: 'unaided', figure: score }],
  [
    { help: ['undo'] },
    { '1024': best(9000), '1024 assisted': best(8) },
    { kind: 'new-best', league: 'assisted', figure: 8 },
  ],
  [
    { help: ['undo'], assisted: best(9000) },
    { '1024 assisted': best(8) },
    { kind: 'behind', league: 'assisted', figure: 9000 },
  ],
  [{ help: ['autoplay'] }, { '1024': best(8) }, { kind: 'autoplayed' }],
  [{ origin: 'edited' }, { '1024': best(8) }, null],
] as const)('the verdict on a game with %j, case %#', (how, bests, verdict) => {
  expect(compareWithBest(summarize({ ...lost, ...how }), bests)).toEqual(verdict)
})

it('a game finished with help stays finished, even if the end is then taken back', () => {
  const session = sessionOf({ ...lost, origin: 'daily', day: 'day 0', help: ['undo'], result: mergeGame(3).result })
  session.undoOrRedo(-1)
  expect(session.entry).toMatchObject({ ending: null, assisted: { ending: 'lost' } })
})

it('a race’s top ten has only finished races, each with its pace', () => {
  const { topTen, started, won } = variantRecords([sprint(9), wonRace].map(summarize), 'sprint')
  const { pieces, keys, faults } = raced.position
  expect([started, won]).toEqual([2, 1])
  expect(topTen.map(racePace)).toEqual([
    { piecesASecond: (1000 * pieces) / winMs, keysAPiece: keys / pieces, finesse: 1 - faults / pieces },
  ])
})

it('attempts at a race fold, but not a finished, nearly finished or shared one, nor another game', () => {
  const attempt = sprint(3)
  const games = [
    attempt,
    attempt,
    attempt,
    wonRace,
    attempt,
    sprint(90),
    { ...attempt, origin: 'code' as const },
    lost,
    lost,
  ]
  expect(groupAttempts(games.map(summarize)).map(({ length }) => length)).toEqual([3, 1, 1, 1, 1, 1, 1])
})

it('a first finished race sets a record, and a race that topped out sets none', () => {
  expect(compareWithBest(summarize(wonRace), {})).toEqual({ kind: 'first-best', league: 'unaided' })
  const unfinished = summarize(sprint(9))
  expect(
    compareWithBest({ ...unfinished, ending: 'lost', result: { ...unfinished.result, ending: 'lost' } }, {}),
  ).toBeNull()
})
