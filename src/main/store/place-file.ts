// Decides which stored game an opened file becomes. Opening a file never removes the Assisted or Unranked tag, and
// never counts a result twice.

import { deepEqual } from '../../shared/engine'
import { variantKey } from '../../shared/games/games'
import { setsRecords } from '../../shared/records/summary'
import { asBranch, type Game, type GameInfo, getStanding } from '../../shared/save/game'
import { continues, isSameGame, replaysFromSeed } from '../../shared/save/lineage'
import { makeContentId } from '../../shared/save/read-game'
import { runInChunks } from '../disk/chunks'
import type { Store } from './store'

export interface Placed {
  readonly game: Game
  /** Why it is not simply the game that was saved, if it is not. */
  readonly because?: 'earlier' | 'branch' | 'deleted' | 'altered'
}

/** Copies of one file are numbered. One that has not been played on is reused, so reopening the file adds no more. */
function asCopy(store: Store, game: Game): Game {
  const contentId = makeContentId(game)
  for (let copy = 1; ; copy++) {
    const id = `${contentId}-${copy}`
    if (store.isFree(id)) return { ...game, id, playedAt: new Date().toISOString() }
    const taken = store.game(id)
    if (taken && isSameGame(taken, game) && (setsRecords(game) || !setsRecords(taken))) return taken
  }
}

/** The stored game with the file's later moves. If either copy used a hint or an undo, the game counts as Assisted. */
function withLaterMoves(stored: Game, opened: Game): Game {
  const { origin, seed, day, firstAttempt, startedAt } = stored
  const { help, result, assisted } = opened
  const isResultSettled = stored.help.length > 0 || result.turns < stored.result.turns
  return {
    ...opened,
    origin,
    seed,
    day,
    firstAttempt,
    startedAt,
    ...(stored.isOwn && { isOwn: true }),
    help: [...new Set([...stored.help, ...help])],
    result: isResultSettled ? stored.result : result,
    assisted: stored.help.includes('autoplay') ? stored.assisted : (assisted ?? stored.assisted),
  }
}

/** The id of the stored game that the file is a copy of. An id is easy to edit, so the seed is compared too. */
async function findRelatedGame(store: Store, opened: Game): Promise<string> {
  const counts = (game: GameInfo): boolean => setsRecords(game) && game.result.turns > 0
  const variant = variantKey(opened.mode, opened.position.rules)
  const games = await store.list()
  if (!counts(opened) || games.some(({ id }) => id === opened.id)) return opened.id
  return games.find((game) => game.seed === opened.seed && game.variant === variant && counts(game))?.id ?? opened.id
}

function placeBeside(store: Store, opened: Game, stored: Game): Placed {
  if (isSameGame(stored, opened)) return { game: stored }
  // An unranked file must not replace a ranked game.
  const isPeer = setsRecords(opened) || !setsRecords(stored)
  const isAhead = continues(opened, stored) && !deepEqual(opened.position, stored.position)
  if (isPeer && isAhead && opened.id === stored.id) return { game: withLaterMoves(stored, opened) }
  const because = continues(stored, opened) ? 'earlier' : 'branch'
  const firstAttempt = opened.firstAttempt && setsRecords(stored)
  return { game: asCopy(store, { ...asBranch(opened), firstAttempt }), because }
}

function placeAlone(store: Store, opened: Game): Placed {
  // Its id may be that of a file which cannot be read just now, or of another deal altogether.
  const isIdTaken = store.games.ids().includes(opened.id)
  const { over } = getStanding(opened)
  if (over || !setsRecords(opened) || !store.deletedSeeds().includes(opened.seed!)) {
    return isIdTaken ? { game: asCopy(store, asBranch(opened)), because: 'branch' } : { game: opened }
  }
  return { game: asCopy(store, asBranch(opened)), because: 'deleted' }
}

/**
 * `onProgress` hears how much of a long log has been replayed. `catchUp` must bring the store up to date with the
 * page, where play may have gone on meanwhile.
 */
export async function placeFile(
  store: Store,
  opened: Game,
  { onProgress, catchUp }: { onProgress?: (share: number) => void; catchUp?: () => Promise<void> } = {},
): Promise<Placed> {
  const own = store.game(opened.id)
  if (own && isSameGame(own, opened)) return { game: own }
  // An imported game has no seed to check against, and no record to guard.
  if (opened.origin !== 'imported' && !(await runInChunks(replaysFromSeed(opened), onProgress))) {
    const game = asCopy(store, { ...opened, origin: opened.origin === 'edited' ? 'edited' : 'continued' })
    return setsRecords(opened) ? { game, because: 'altered' } : { game }
  }
  const id = await findRelatedGame(store, opened)
  await catchUp?.()
  const stored = store.game(id)
  return stored?.mode === opened.mode ? placeBeside(store, opened, stored) : placeAlone(store, opened)
}
