// Versus, as the page knows it.

import { SIDES, type VersusState } from '../../../shared/engine'
import type { Control } from '../../../shared/games/games'
import { formatCount } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { settings } from '../../preferences'
import { describeHeights } from '../bucket/spoken'
import type { GameView, OnStage } from '../description'
import { VersusBoard } from './board'
import { MatchController } from './controller'
import { bindingsIn, MATCH_MOVES, padControlIn } from './devices'
import { endingOf, showTally } from './ending'
import { featOf } from './feats'
import { soundOf } from './sounds'
import { thinkerAt } from './thinker'
import { describeMatch, describeMatchStep, nameOf } from './words'

const describePosition = (match: VersusState): string => describeMatch(match, settings().previews)

/** Against the computer the bucket's own keys are in force, and of those only the hint has no use here. */
const OTHER_CONTROLS: Partial<Record<Control, (stage: OnStage<'versus'>) => void>> = {
  pause: (stage) => stage.run(stage.seat.phase === 'paused' ? 'resume' : 'pause'),
  restart: (stage) => stage.run('newGame'),
  readOut: (stage) => stage.readOut(describeHeights(stage.seat.state.sides[0].bucket)),
  readShape: (stage) => stage.readOut(describePosition(stage.seat.state)),
}

export const VERSUS_VIEW: GameView<'versus'> = {
  createBoard: (match) => new VersusBoard(match),

  controls: {
    moves: [...MATCH_MOVES.keys()],
    finalMoves: ['drop'],
    timingOf: () => ({ hasClock: true, countsIn: true, isRace: true }),
    controllerFor: (game, current) => new MatchController(game, current, thinkerAt),
  },
  onControl: (stage, control) => OTHER_CONTROLS[control]?.(stage),
  bindingsOf: ({ rules }) => bindingsIn(rules, settings()),
  padControlOf: ({ rules }, control, pad) => padControlIn(rules, settings(), control, pad),
  repeatsArrows: false,
  onStep: (stage, { events }) => events.some(({ type }) => type === 'won' || type === 'lost') && void showTally(stage),
  replayInputMs: 0,

  scoresOf: (match) => [
    [say('versus.round'), formatCount(match.rounds.length + (match.stage === 'decided' ? 0 : 1))],
    [say('versus.firstTo'), formatCount(match.rules.firstTo)],
  ],
  introOf: (_match, isNew) => (isNew ? say('versus.intro') : undefined),
  endingOf,
  featOf,
  describePosition,
  describeStep: describeMatchStep,
  isQuiet: ({ state, events }) =>
    events.every((event) => event.type === 'bucket' && state.rules.players[event.side].computer),
  soundOf,

  viewpointsOf: (rules) => SIDES.map((side) => nameOf(rules, side)),
  music: async () => (await import('./music')).VERSUS_MUSIC,
  coach: async () => ({ review: (await import('./review')).reviewMatch }),
  panels: async () => (await import('./panels')).VERSUS_PANELS,
}
