// Positions that come and go by the clipboard: a text table for 1024, a fumen for the bucket.

import { turnsOf } from '../../shared/coach/moves'
import {
  type Board,
  BUCKET_VARIANTS,
  type BucketSetUp,
  MERGE_VARIANTS,
  type MergeRules,
  type ModeId,
  startBucketAt,
  startMergeAt,
  type StateOf,
  withOptions,
} from '../../shared/engine'
import type { Game } from '../../shared/game'
import { Refusal } from '../../shared/refusal'
import { readBoardText, writeBoardText } from '../../shared/save/board-text'
import { readFumen, writeFieldFumen, writeGameFumen } from '../../shared/save/fumen'
import { checkPlayable } from '../../shared/save/merge-position'
import type { App } from '../app'
import { main } from '../bridge'
import { settings } from '../preferences'
import { dismissNotices, notify } from '../shell/notices'
import { freshRandom, gameAt } from './new-games'

export function editedMergeGame(board: Board, like: MergeRules): Game {
  const smallest = board.flat().includes(1) ? 1 : like.smallest
  const fitsAsItIs = board.length === like.size && smallest === like.smallest
  const plain = MERGE_VARIANTS[smallest === 1 ? '1024' : '2048'].rules
  const rules = fitsAsItIs ? like : { ...plain, size: board.length }
  return gameAt('1024', startMergeAt(rules, checkPlayable(board), freshRandom()), { origin: 'edited' })
}

export function editedBucketGame(setUp: BucketSetUp): Game {
  const position = startBucketAt(withOptions(BUCKET_VARIANTS.practice.rules, settings()), setUp, freshRandom())
  if (!position.piece) throw new Refusal('The stack leaves no room for a shape to enter.')
  return gameAt('bucket', position, { origin: 'edited' })
}

const WRITERS: { [M in ModeId]: (state: StateOf<M>) => string } = {
  '1024': ({ board }) => writeBoardText(board),
  bucket: (state) => writeFieldFumen(state, settings().previews),
}

function explaining(failure: string, work: () => void): void {
  try {
    work()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    notify({ text: `${failure} ${error.message}`, problem: true, topic: 'clipboard' })
  }
}

function copy(what: string, write: () => string): void {
  explaining(`The ${what} cannot be copied.`, () => {
    void main
      .request('copyText', write())
      .then(() => notify({ text: `The ${what} is on the clipboard.`, topic: 'clipboard' }))
  })
}

export function copyPosition<M extends ModeId>({ mode, state }: { mode: M; state: StateOf<M> }): void {
  copy('position', () => WRITERS[mode](state))
}

export function copyGame(app: App): void {
  const session = app.sessions.bucket
  if (!session) return
  session.finishCheck()
  const locks = Array.from(turnsOf('bucket', session.history), ({ before, move }) => ({
    before: before.field,
    piece: move.piece,
  }))
  copy('game', () => writeGameFumen(session.history.start.field, locks))
}

function pasteBoard(app: App, text: string): void {
  const board = readBoardText(text)
  const rules = app.sessions['1024']?.state.rules ?? MERGE_VARIANTS['1024'].rules
  app.begin(editedMergeGame(board, rules))
  // A board without a 1 may well come from a game of 2048, and only the player knows.
  if (rules.smallest === 2 || board.flat().includes(1)) return
  const use2048 = {
    label: 'Use 2048’s rules',
    run: () => app.begin(editedMergeGame(board, MERGE_VARIANTS['2048'].rules)),
  }
  notify({ text: 'New tiles will be 1s and 2s.', topic: 'clipboard' }, use2048)
}

export function paste(app: App, text: string): void {
  dismissNotices('clipboard')
  explaining('The position cannot be pasted.', () => {
    if (app.table.session.mode === '1024' && !/[vmd]115(@|%40)/.test(text)) return pasteBoard(app, text)
    app.begin(editedBucketGame(readFumen(text)))
  })
}
