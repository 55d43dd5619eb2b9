// Every command, once: its label, its shortcut, and when it applies. The menu and the help sheet are made from this.

import {
  BUCKET_VARIANTS,
  type BucketVariant,
  MERGE_VARIANTS,
  type MergeVariant,
  MODE_NAMES,
  type ModeId,
} from './engine'

/** What the page tells main of itself, for the menu. */
export interface Status {
  readonly mode: ModeId
  readonly variant: string
  readonly canRedo: boolean
  /** A game is on the board and not over. */
  readonly inPlay: boolean
  readonly hasMoves: boolean
  readonly autoplaying: boolean
  /** A text field has the focus, and with it the Edit menu's keys. */
  readonly typing: boolean
}

export interface Command {
  readonly label: string
  readonly shortcut?: string
  readonly macShortcut?: string
  readonly enabled?: (status: Status) => boolean
  readonly checked?: (status: Status) => boolean
}

export type VariantCommand = `variant:${MergeVariant | BucketVariant}`

const variantCommands = Object.fromEntries(
  Object.entries({ ...MERGE_VARIANTS, ...BUCKET_VARIANTS }).map(([id, { name }]): [string, Command] => [
    `variant:${id}`,
    { label: name, checked: ({ variant }) => variant === name || (id in BUCKET_VARIANTS && variant.startsWith(name)) },
  ]),
) as Record<VariantCommand, Command>

const hasClock = (status: Status): boolean => status.mode === 'bucket' && status.inPlay

const table = {
  newGame: { label: 'New Game', shortcut: 'CmdOrCtrl+N' },
  customGame: { label: 'New Custom Game…', shortcut: 'CmdOrCtrl+Shift+N' },
  open: { label: 'Open…', shortcut: 'CmdOrCtrl+O' },
  library: { label: 'Your Games…', shortcut: 'CmdOrCtrl+L' },
  save: { label: 'Save', shortcut: 'CmdOrCtrl+S' },
  saveAs: { label: 'Save As…', shortcut: 'CmdOrCtrl+Shift+S' },
  preferences: { label: 'Preferences…', shortcut: 'CmdOrCtrl+,' },
  quit: { label: 'Quit', shortcut: 'CmdOrCtrl+Q' },

  undo: { label: 'Undo', shortcut: 'CmdOrCtrl+Z', enabled: (status) => status.hasMoves || status.typing },
  redo: {
    label: 'Redo',
    shortcut: 'CmdOrCtrl+Y',
    macShortcut: 'Cmd+Shift+Z',
    enabled: (status) => status.canRedo || status.typing,
  },
  copy: { label: 'Copy Position', shortcut: 'CmdOrCtrl+C' },
  copyGame: {
    label: 'Copy Game as Fumen',
    shortcut: 'CmdOrCtrl+Shift+C',
    enabled: (status) => status.mode === 'bucket',
  },
  paste: { label: 'Paste Position', shortcut: 'CmdOrCtrl+V' },
  editor: { label: 'Edit Position…', shortcut: 'CmdOrCtrl+E' },

  'mode:1024': { label: MODE_NAMES['1024'], shortcut: 'CmdOrCtrl+1', checked: ({ mode }) => mode === '1024' },
  'mode:bucket': { label: MODE_NAMES.bucket, shortcut: 'CmdOrCtrl+2', checked: ({ mode }) => mode === 'bucket' },
  ...variantCommands,
  chooseGame: { label: 'Choose a Game…', shortcut: 'CmdOrCtrl+G' },
  daily: { label: 'Daily Game', shortcut: 'CmdOrCtrl+D' },
  gameCode: { label: 'Game Code…', shortcut: 'CmdOrCtrl+K' },
  // Two items and not one switch: opening the menu pauses, so a switch would undo the pause that was asked for.
  pause: { label: 'Pause', shortcut: 'CmdOrCtrl+P', enabled: hasClock },
  resume: { label: 'Resume', enabled: hasClock },

  hint: { label: 'Hint', shortcut: 'CmdOrCtrl+I', enabled: (status) => status.inPlay },
  autoplay: {
    label: 'Autoplay',
    shortcut: 'CmdOrCtrl+Shift+A',
    enabled: (status) => status.inPlay,
    checked: (status) => status.autoplaying,
  },
  replay: { label: 'Replay', shortcut: 'CmdOrCtrl+Shift+R', enabled: (status) => status.hasMoves },
  review: { label: 'Review', shortcut: 'CmdOrCtrl+R', enabled: (status) => status.hasMoves },

  fullScreen: { label: 'Full Screen', shortcut: 'F11', macShortcut: 'Ctrl+Cmd+F' },
  help: { label: 'How to Play and Keys', shortcut: 'F1' },
  about: { label: 'About Tilefall' },
} satisfies Record<string, Command>

export type CommandId = keyof typeof table
export const COMMANDS: Record<CommandId, Command> = table

/** The commands that main carries out. The page carries out the rest. */
const MAIN_COMMANDS = ['open', 'save', 'saveAs', 'quit', 'paste', 'fullScreen'] as const
export type MainCommand = (typeof MAIN_COMMANDS)[number]
export type PageCommand = Exclude<CommandId, MainCommand>

export function isMainCommand(id: CommandId): id is MainCommand {
  return MAIN_COMMANDS.some((command) => command === id)
}

export function shortcutOf(id: CommandId, isMac: boolean): string | undefined {
  const { shortcut, macShortcut } = COMMANDS[id]
  return (isMac && macShortcut) || shortcut
}
