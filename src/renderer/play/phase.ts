// What a loop is doing, as one word, and the one table of how that changes. Cards, the menu and the clock follow it.

export type Phase =
  /** The clock stands with the board in view, and the next move starts it. */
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
  /** A new game comes to the loop, or one that was played before. */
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
  /** An undo or a redo. */
  | 'undoneOrRedone'
  | 'autoplay'
  | 'end'
  | 'exit'
  | 'close'

/** How a game's rules bear on its clock. */
export interface Timing {
  /** Without one there is nothing to stop, so the game is never waiting, counting or paused. */
  readonly hasClock: boolean
  /** Things move by themselves, so a count comes before the clock starts. */
  readonly countsIn: boolean
  /** The clock is what the result is made of, so no move cuts the count short. */
  readonly isRace: boolean
}

export interface Situation extends Timing {
  readonly isOver: boolean
  /** Over, or won by the very last turn. */
  readonly isAtEnding: boolean
  readonly canRedo: boolean
}

type Next = Phase | ((situation: Situation) => Phase | undefined)

// A single tick would be a new move, and so the end of what can be redone.
const resumePhase = ({ isOver, countsIn, canRedo }: Situation): Phase =>
  isOver ? 'ended' : countsIn && !canRedo ? 'counting' : 'waiting'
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

/** Undefined when what happened means nothing in this phase. */
export function nextPhase(phase: Phase, event: PhaseEvent, situation: Situation): Phase | undefined {
  const entry = TRANSITIONS[phase][event]
  const next = typeof entry === 'function' ? entry(situation) : entry
  return !situation.hasClock && NEED_A_CLOCK.has(next) ? 'playing' : next
}
