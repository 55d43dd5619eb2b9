// Receives the page's requests, and checks the sender and the payload of each.

import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron'
import { count, flag, gameId, oneOf, type Schema } from '../../shared/base/schema'
import { LOG_TEXT, MODE_IDS } from '../../shared/engine'
import { CHANNELS, OFFERS, type Requests } from '../../shared/ipc'
import { DAY, LEARN_CHANGE_SCHEMA } from '../../shared/learn/learned'
import { INFO_SCHEMAS } from '../../shared/save/read-game'
import { SETTING_SCHEMAS } from '../../shared/settings/schema'
import { editSchema } from '../store/app-state'
import { PAGE_URL } from './security'
import * as v from 'valibot'

type Name = keyof Requests
type Payload<N extends Name> = Parameters<Requests[N]>[0]
type Answer<N extends Name> = ReturnType<Requests[N]>

export type Handlers = { [N in Name]: (payload: Payload<N>, sender: WebContents) => Answer<N> | Promise<Answer<N>> }

const MAX_TEXT = 16_000_000
const nothing = v.undefined()

const PAYLOADS: { [N in Name]: Schema<Payload<N>> } = {
  boot: nothing,
  // The store checks the position with the reader for files, so whatever is stored can also be opened.
  storeGame: v.strictObject({
    content: v.looseObject({
      ...INFO_SCHEMAS,
      history: v.looseObject({ log: v.pipe(v.string(), v.maxLength(MAX_TEXT), v.regex(LOG_TEXT)) }),
    }),
    keptTurns: count,
    dropsHistory: v.exactOptional(v.literal(true)),
  }),
  flushed: nothing,
  showStatus: v.strictObject({
    mode: oneOf(MODE_IDS),
    variant: v.pipe(v.string(), v.maxLength(200)),
    shown: v.nullable(v.strictObject({ id: gameId, mode: oneOf(MODE_IDS) })),
    canUndo: flag,
    canRedo: flag,
    inPlay: flag,
    hasMoves: flag,
    autoplaying: flag,
    typing: flag,
    hasSelection: flag,
    editing: v.optional(flag),
  }),
  storeSettings: v.strictObject(SETTING_SCHEMAS),
  padUsed: nothing,
  run: oneOf(OFFERS),
  copyText: v.pipe(v.string(), v.maxLength(MAX_TEXT)),
  currentGame: oneOf(MODE_IDS),
  deletedSeeds: nothing,
  listGames: nothing,
  loadGame: gameId,
  saveCopy: gameId,
  markOwn: gameId,
  deleteGame: gameId,
  restoreGame: gameId,
  loadEdit: oneOf(MODE_IDS),
  storeEdit: v.strictObject({ mode: oneOf(MODE_IDS), edit: editSchema }),
  learned: nothing,
  puzzles: nothing,
  changeLearn: LEARN_CHANGE_SCHEMA,
  plan: v.strictObject({ day: DAY, mode: oneOf(MODE_IDS) }),
  finishedGames: nothing,
}

const nameSchema = v.picklist(Object.keys(PAYLOADS) as Name[])

function isFromPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.url.split('#')[0] === PAGE_URL && senderFrame?.parent === null
}

export function answerRequests(handlers: Handlers, onDropped: (paths: string[]) => void): void {
  const answer = <N extends Name>(name: N, payload: unknown, sender: WebContents): unknown =>
    handlers[name](v.parse<Schema<Payload<N>>>(PAYLOADS[name], payload), sender)

  ipcMain.handle(CHANNELS.request, (event, name: unknown, payload: unknown) => {
    if (!isFromPage(event)) throw new Error('A request from outside the page was refused')
    return answer(v.parse(nameSchema, name), payload, event.sender)
  })
  ipcMain.on(CHANNELS.dropped, (event, paths: unknown) => {
    if (isFromPage(event) && v.is(v.array(v.string()), paths)) onDropped(paths)
  })
}
