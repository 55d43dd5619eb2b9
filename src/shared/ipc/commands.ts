// Every command, once: its shortcut, and when it applies. The menu and the help sheet are made from this.

import { MODE_IDS, type ModeId } from '../engine'
import { GAMES, isSolo, VARIANT_IDS } from '../games/games'
import { baseVariant } from '../games/variant-key'
import { type MessageId, say } from '../i18n/say'

/** The page's state, as far as the menu needs it. */
export interface Status {
  readonly mode: ModeId
  /** The variant's key. */
  readonly variant: string
  /** The game on screen, which Save and Copy act on. Null while a panel hides the board and shows no stored game. */
  readonly shown: { readonly id: string; readonly mode: ModeId } | null
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** A game is on the board and not over. */
  readonly inPlay: boolean
  readonly hasMoves: boolean
  readonly autoplaying: boolean
  /** A text field has the focus, and with it the Edit menu's keys. */
  readonly typing: boolean
  readonly hasSelection: boolean
  /** A panel with an undo of its own is open. */
  readonly editing?: boolean
}

export interface Command {
  readonly shortcut?: string
  readonly macShortcut?: string
  readonly enabled?: (status: Status) => boolean
  readonly checked?: (status: Status) => boolean
}

/** One command for each of some ids, such as `mode:bucket`. */
export function eachCommand<Kind extends string, Id extends string, T>(
  kind: Kind,
  ids: readonly Id[],
  make: (id: Id, index: number) => T,
): Record<`${Kind}:${Id}`, T> {
  return Object.fromEntries(ids.map((id, index) => [`${kind}:${id}`, make(id, index)])) as Record<`${Kind}:${Id}`, T>
}

const hasClock = (status: Status): boolean => GAMES[status.mode].hasClock && status.inPlay

const editsPanel = ({ typing, editing = false }: Status): boolean => typing || editing

const takesHelp = (status: Status): boolean => isSolo(status.mode) && status.inPlay

const showsGame = ({ shown }: Status): boolean => shown !== null

const table = {
  newGame: { shortcut: 'CmdOrCtrl+N' },
  customGame: { shortcut: 'CmdOrCtrl+Shift+N' },
  open: { shortcut: 'CmdOrCtrl+O' },
  library: { shortcut: 'CmdOrCtrl+L' },
  save: { shortcut: 'CmdOrCtrl+S', enabled: showsGame },
  saveAs: { shortcut: 'CmdOrCtrl+Shift+S', enabled: showsGame },
  preferences: { shortcut: 'CmdOrCtrl+,' },
  quit: { shortcut: 'CmdOrCtrl+Q' },

  undo: { shortcut: 'CmdOrCtrl+Z', enabled: (status) => status.canUndo || editsPanel(status) },
  redo: {
    shortcut: 'CmdOrCtrl+Y',
    macShortcut: 'Cmd+Shift+Z',
    enabled: (status) => status.canRedo || editsPanel(status),
  },
  copy: {
    shortcut: 'CmdOrCtrl+C',
    enabled: ({ shown, typing, hasSelection }) => typing || hasSelection || (shown !== null && isSolo(shown.mode)),
  },
  copyGame: {
    shortcut: 'CmdOrCtrl+Shift+C',
    enabled: ({ shown }) => shown !== null && GAMES[shown.mode].copiesWholeGame,
  },
  paste: { shortcut: 'CmdOrCtrl+V' },
  editor: { shortcut: 'CmdOrCtrl+E', enabled: (status) => isSolo(status.mode) },

  ...eachCommand('mode', MODE_IDS, (id, index): Command => ({
    shortcut: `CmdOrCtrl+${index + 1}`,
    checked: ({ mode }) => mode === id,
  })),
  ...eachCommand('variant', VARIANT_IDS, (id): Command => ({
    checked: ({ variant }) => baseVariant(variant) === id,
  })),
  chooseGame: { shortcut: 'CmdOrCtrl+G' },
  daily: { shortcut: 'CmdOrCtrl+D' },
  gameCode: { shortcut: 'CmdOrCtrl+K' },
  // Two items and not one switch: opening the menu pauses, so a switch would undo the pause that was asked for.
  pause: { shortcut: 'CmdOrCtrl+P', enabled: hasClock },
  resume: { enabled: hasClock },

  hint: { shortcut: 'CmdOrCtrl+I', enabled: takesHelp },
  autoplay: {
    shortcut: 'CmdOrCtrl+Shift+A',
    enabled: takesHelp,
    checked: (status) => status.autoplaying,
  },
  replay: { shortcut: 'CmdOrCtrl+Shift+R', enabled: (status) => status.hasMoves },
  review: { shortcut: 'CmdOrCtrl+R', enabled: (status) => status.hasMoves },

  today: {},
  nextStep: { shortcut: 'CmdOrCtrl+T' },
  lessons: { shortcut: 'CmdOrCtrl+Shift+L' },
  nextLesson: {},
  puzzles: { shortcut: 'CmdOrCtrl+U' },
  progress: {},

  fullScreen: { shortcut: 'F11', macShortcut: 'Ctrl+Cmd+F' },
  help: { shortcut: 'F1', macShortcut: 'Cmd+Shift+H' },
  about: {},
} satisfies Record<string, Command>

export type CommandId = keyof typeof table
export const COMMANDS: Record<CommandId, Command> = table

/** The commands that main carries out. The page carries out the rest. */
const MAIN_COMMANDS = ['open', 'save', 'saveAs', 'quit', 'paste', 'fullScreen'] as const
export type MainCommand = (typeof MAIN_COMMANDS)[number]
export type PageCommand = Exclude<CommandId, MainCommand>

type LabelId<Id> = Id extends `${infer Kind}:${infer Name}` ? `${Kind}.${Name}` : `command.${Id & string}`

/** The catalogue's ids follow from the commands', and the compiler checks that each is there. */
export function commandLabel(id: CommandId): string {
  const message: MessageId = (id.includes(':') ? id.replace(':', '.') : `command.${id}`) as LabelId<CommandId>
  return say(message)
}

export function isMainCommand(id: CommandId): id is MainCommand {
  return MAIN_COMMANDS.some((command) => command === id)
}

export function commandShortcut(id: CommandId, isMac: boolean): string | undefined {
  const { shortcut, macShortcut } = COMMANDS[id]
  return (isMac && macShortcut) || shortcut
}
