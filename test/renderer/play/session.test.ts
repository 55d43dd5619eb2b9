import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { BUCKET_VARIANTS, MERGE_VARIANTS, type ModeId } from '../../../src/shared/engine'
import { MAX_ACTIONS, MAX_TICKS } from '../../../src/shared/games/limits'
import type { GameUpdate, Notice } from '../../../src/shared/ipc'
import { historyLostNotice } from '../../../src/shared/ipc/notices'
import type { Game } from '../../../src/shared/save/game'
import { gameFromContent, readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { storedLog, withEnding } from '../../../src/main/store/games/current-games'
import { Session } from '../../../src/renderer/play/session'
import { dealt, mergeGame, NOW, playedOn, replays } from '../../support/games'
import { anyBucketActions, anySeed, seeded } from '../../support/play'
import fc from 'fast-check'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const practice = dealt('bucket', BUCKET_VARIANTS.practice)

function play<M extends ModeId>(game: Game<M>, previews = () => 5) {
  const sent: GameUpdate[] = []
  const notices: Notice[] = []
  const store = vi.fn(async (update: GameUpdate) => void sent.push(update))
  const session = new Session(game, { store, notify: (notice) => notices.push(notice), previews })
  /** The game that main makes of all the updates. */
  const inMain = (): Game => {
    const games = sent.map(({ content }) => gameFromContent(content, NOW).game)
    const log = games.reduce(
      (log, { history }, at) => withEnding(log, sent[at]!.keptTurns, history.log)!,
      storedLog(''),
    )
    return { ...games.at(-1)!, history: { ...games.at(-1)!.history, log: log.text } }
  }
  return { session, sent, notices, store, inMain }
}

function slide(session: Session<'1024'>, isAutoplayed = false): void {
  const before = session.state
  for (const action of ['L', 'D', 'R', 'U'] as const) if (session.play(action, isAutoplayed).state !== before) return
}

describe('updates to main', () => {
  it('record the turns that autoplay played or another game shares, and forget those that were undone', () => {
    const { session, inMain } = play({ ...dealt('1024', MERGE_VARIANTS['1024']), sharedTurns: 0 })
    for (const isAutoplayed of [false, true, true, false, true, true]) slide(session, isAutoplayed)
    session.undoOrRedo(-1)
    slide(session)
    session.flush()
    const { game } = readGame(writeGame(inMain()), NOW)
    expect([game.sharedTurns, game.autoplayed]).toEqual([
      0,
      [
        { from: 1, to: 3 },
        { from: 4, to: 5 },
      ],
    ])
  })

  it('record the previews that were on screen, in a game that has any', () => {
    const shown = [5, 2, 2]
    const { session, inMain } = play(practice, () => shown.shift()!)
    for (let shape = 0; shape < 3; shape++) session.play('x')
    session.flush()
    expect(inMain().previews).toEqual([{ from: 1, shown: 2 }])
    const merge = play(mergeGame(4), () => 2).session
    slide(merge)
    expect(merge.info.previews).toBeUndefined()
  })

  it('carry only what the log has gained, and gather moves that come together', () => {
    const { session, sent } = play(mergeGame(40))
    session.makeCurrent()
    slide(session)
    slide(session)
    expect(sent).toHaveLength(1)
    vi.runAllTimers()
    expect(sent).toMatchObject([
      { keptTurns: 0 },
      { keptTurns: 40, content: { history: { log: expect.stringMatching(/^\w \w $/) } } },
    ])
  })

  it('wait for a shape to land, unless asked for', () => {
    const { session, sent, inMain } = play(practice)
    session.play('l')
    vi.runAllTimers()
    expect(sent).toEqual([])
    session.flush()
    session.flush()
    expect(sent).toHaveLength(1)
    session.play('x')
    vi.runAllTimers()
    expect(inMain().history.log).toBe('lx ')
  })

  it('add up to the game in the page, through any undo and redo', () => {
    const anyDetours = fc.array(fc.constantFrom('', '', '', 'flush', 'flush', 'undo', 'undo', 'redo'), {
      minLength: 250,
      maxLength: 250,
    })
    fc.assert(
      fc.property(anySeed, anyBucketActions, anyDetours, (seed, actions, detours) => {
        const { session, inMain } = play(dealt('bucket', BUCKET_VARIANTS.marathon, { seed }))
        session.makeCurrent()
        actions.forEach((action, at) => {
          session.play(action)
          if (detours[at] === 'flush') session.flush()
          else if (detours[at] && at % 3 === 0) session.undoOrRedo(detours[at] === 'undo' ? -1 : 1)
        })
        session.flush()
        expect(inMain()).toEqual(session.game)
      }),
      seeded(60),
    )
  })

  it('start again from the first turn once main has refused one', async () => {
    const { session, sent, store, notices } = play(mergeGame(10))
    session.makeCurrent()
    store.mockRejectedValueOnce(new Error('The update does not follow'))
    slide(session)
    await vi.runAllTimersAsync()
    session.flush()
    expect(sent.at(-1)).toMatchObject({ keptTurns: 0, content: { history: { log: session.game.history.log } } })
    expect(notices).toEqual([])
  })

  it('tell the player when main refuses even the whole game', async () => {
    const { session, store, notices } = play(mergeGame(10))
    store.mockRejectedValue(new Error('No'))
    session.makeCurrent()
    await vi.runAllTimersAsync()
    expect(notices).toMatchObject([{ text: 'This position cannot be stored.', problem: true }])
  })
})

describe('the result', () => {
  it.each(['undo', 'hint', 'autoplay'] as const)('is frozen by the first %s', (help) => {
    const { session, inMain } = play(mergeGame(20))
    slide(session)
    const { score } = session.standing
    expect(session.info.result).toMatchObject({ score, turns: 21 })
    if (help === 'undo') session.undoOrRedo(-1)
    else session.markHelp(help)
    for (let slides = 0; slides < 15; slides++) slide(session)
    session.markHelp('hint')
    session.flush()
    expect(session.standing.score).toBeGreaterThan(score)
    expect(inMain().result).toMatchObject({ score, turns: 21 })
    expect(inMain().help[0]).toBe(help)
  })

  it('is not frozen by an undo with nothing to take back', () => {
    const { session } = play(mergeGame(0))
    expect(session.undoOrRedo(-1)).toBe(false)
    expect(session.info.help).toEqual([])
  })

  it('has the time of an unaided win, counting each gap up to 30 seconds', () => {
    const opening = [
      [2, 2, 4],
      [0, 0, 0],
      [0, 0, 0],
    ]
    const game = dealt('1024', { ...MERGE_VARIANTS['1024'], size: 3, goal: 8, opening })
    const winTime = (isHelped: boolean) => {
      const { session } = play(game)
      if (isHelped) session.markHelp('hint')
      session.play('L')
      vi.advanceTimersByTime(3_600_000)
      session.play('L')
      expect(session.standing.ending).toBe('won')
      return session.info.result.winMs
    }
    expect([winTime(false), winTime(true)]).toEqual([30_000, null])
  })
})

describe('the history', () => {
  it('is given up, with one notice and no write, when it does not lead to the position', () => {
    const game = { ...mergeGame(20), history: mergeGame(20, { seed: 2 }).history }
    const { session, sent, notices, inMain } = play(game)
    session.check.runInBackground(() => {})
    vi.runAllTimers()
    expect([notices, sent, session.state]).toEqual([[historyLostNotice()], [], game.position])
    slide(session)
    session.flush()
    expect(inMain().history).toMatchObject({ start: game.position, cursor: 1 })
  })

  it.each([
    ['100 hours of play', [MAX_TICKS / 2, 'x', MAX_TICKS / 2 - 1, 'x']],
    ['a million actions', []],
  ] as const)('loses its oldest turns past %s, so that the file can still be opened', (limit, waits) => {
    // Presses against the wall count as actions, and only add to the count of keys.
    const pressed = playedOn(practice, [...(Array.from('lllllx') as 'l'[]), 'x'])
    const padding = MAX_ACTIONS - 8
    const padded = {
      ...pressed,
      position: { ...pressed.position, keys: pressed.position.keys + padding },
      history: { ...pressed.history, log: 'l'.repeat(padding) + pressed.history.log },
    }
    const { session, notices, inMain } = play(waits.length > 0 ? playedOn(practice, waits) : padded)
    session.makeCurrent()
    expect(notices).toEqual([])
    for (const action of [2, 'x'] as const) session.play(action)
    session.flush()

    expect(notices).toMatchObject([{ text: expect.stringContaining(`has passed ${limit}`) }])
    const { game, historyLost } = readGame(writeGame(inMain()), NOW)
    expect([game.position, game.history.cursor, historyLost, replays(game)]).toEqual([session.state, 2, false, true])
  })
})
