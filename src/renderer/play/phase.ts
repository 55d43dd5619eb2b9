// The phases of a game loop, and the one table of transitions. Cards, the menu and the clock follow the phase.

export type Phase =
  /** The clock is stopped and the board is visible. The next move starts the clock. */
  | 'waiting'
  | 'counting'
  | 'playing'
  | 'autoplay'
  | 'paused'
  /** Won or lost. After a win, play may go on. */
  | 'ended'
  | 'askingToExit'
  | 'closed'

export type PhaseEvent =
  /** A new game was put in the loop, or a stored one. */
  | 'begun'
  | 'reopened'
  | 'move'
  | 'countedDown'
  /** The player cannot be playing: the focus has gone, or a menu is open. Autoplay needs no player. */
  | 'away'
  | 'pause'
  | 'resume'
  /** Stop the clock but leave the board in view, as for a hint. */
  | 'standBy'
  | 'undoneOrRedone'
  | 'autoplay'
  | 'end'
  | 'exit'
  | 'close'

/** How a game's rules affect its clock. */
export interface Timing {
  /** A game without a clock is never waiting, counting or paused. */
  readonly hasClock: boolean
  /** Pieces move by themselves, so a countdown comes before the clock starts. */
  readonly countsIn: boolean
  /** The time is part of the result, so a move cannot skip the countdown. */
  readonly isRace: boolean
  /** A player has nothing to play with, so the game stays paused. */
  readonly lacksDevice?: boolean
}

export interface Situation extends Timing {
  readonly isOver: boolean
  /** Over, or won by the very last turn. */
  readonly isAtEnding: boolean
  readonly canRedo: boolean
}

type Next = Phase | ((situation: Situation) => Phase | undefined)

// With turns to redo there is no countdown: one tick would count as a new move and discard them.
const resumePhase = ({ isOver, lacksDevice, countsIn, canRedo }: Situation): Phase =>
  isOver ? 'ended' : lacksDevice ? 'paused' : countsIn && !canRedo ? 'counting' : 'waiting'
const unlessOver =
  (phase: Phase): Next =>
  ({ isOver }) =>
    isOver ? undefined : phase

const ALWAYS: Partial<Record<PhaseEvent, Next>> = {
  begun: (situation) => (situation.isAtEnding ? 'ended' : resumePhase(situation)),
  reopened: ({ isAtEnding }) => (isAtEnding ? 'ended' : 'paused'),
  standBy: unlessOver('waiting'),
  undoneOrRedone: ({ isAtEnding }) => (isAtEnding ? 'ended' : 'waiting'),
  autoplay: unlessOver('autoplay'),
  end: 'ended',
  exit: 'askingToExit',
  close: 'closed',
}

const TRANSITIONS: Record<Phase, Partial<Record<PhaseEvent, Next>>> = {
  waiting: { ...ALWAYS, move: 'playing', away: 'paused', pause: 'paused', resume: resumePhase },
  counting: {
    ...ALWAYS,
    move: ({ isRace }) => (isRace ? undefined : 'playing'),
    countedDown: 'playing',
    away: 'paused',
    pause: 'paused',
  },
  playing: { ...ALWAYS, away: 'paused', pause: 'paused' },
  autoplay: { ...ALWAYS, move: 'playing', pause: 'paused', autoplay: 'waiting' },
  paused: { ...ALWAYS, resume: resumePhase },
  ended: { ...ALWAYS, resume: (situation) => (situation.isOver ? undefined : resumePhase(situation)) },
  askingToExit: { ...ALWAYS, resume: resumePhase },
  closed: {},
}

const NEED_A_CLOCK: ReadonlySet<Phase | undefined> = new Set(['waiting', 'counting', 'paused'] as const)

/** Returns undefined if the event has no effect in this phase. */
export function nextPhase(phase: Phase, event: PhaseEvent, situation: Situation): Phase | undefined {
  const entry = TRANSITIONS[phase][event]
  const next = typeof entry === 'function' ? entry(situation) : entry
  return !situation.hasClock && NEED_A_CLOCK.has(next) ? 'playing' : next
}
