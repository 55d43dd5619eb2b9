// How Versus is drawn, played, heard and read out.

import type { VersusState } from '../../../../shared/engine'
import type { Control } from '../../../../shared/games/games'
import { VERSUS_GAME } from '../../../../shared/games/versus'
import { formatCount } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { GameStage, PlayView } from '../../../contract/play-view'
import { settings } from '../../../platform/settings'
import { describeHeights } from '../../bucket/play/spoken'
import { VersusBoard } from './board'
import { MatchController } from './controller'
import { getMatchBindings, mapPadControl, MATCH_MOVES } from './devices'
import { getEnding, showTally } from './ending'
import { findAchievement, getSounds } from './feedback'
import { findMissingPad } from './pads'
import { createThinker } from './thinker'
import { describeMatch, describeMatchStep } from './words'

const describePosition = (match: VersusState): string => describeMatch(match, settings().previews)

/** Against the computer, the player has the bucket's own keys. All but the hint work here. */
const OTHER_CONTROLS: Partial<Record<Control, (stage: GameStage<'versus'>) => void>> = {
  pause: (stage) => stage.run(stage.loop.phase === 'paused' ? 'resume' : 'pause'),
  restart: (stage) => stage.run('newGame'),
  readOut: (stage) => stage.readOut(describeHeights(stage.loop.state.sides[0].bucket)),
  readShape: (stage) => stage.readOut(describePosition(stage.loop.state)),
}

export const VERSUS_PLAY: PlayView<'versus'> = {
  mode: 'versus',
  description: VERSUS_GAME,
  createBoard: (match) => new VersusBoard(match),

  controls: {
    moves: [...MATCH_MOVES.keys()],
    finalMoves: ['drop'],
    getTiming: ({ rules }) => ({ hasClock: true, countsIn: true, isRace: true, lacksDevice: !!findMissingPad(rules) }),
    createController: (game, current) => new MatchController(game, current, createThinker),
  },
  onControl: (stage, control) => OTHER_CONTROLS[control]?.(stage),
  getBindings: ({ rules }) => getMatchBindings(rules, settings()),
  mapPadControl: ({ rules }, control, pad) => mapPadControl(rules, control, pad),
  getMissingPad: ({ rules }) => findMissingPad(rules),
  repeatsArrows: false,
  onStep: (stage, { events }) => events.some(({ type }) => type === 'won' || type === 'lost') && void showTally(stage),
  replayInputMs: 0,

  getHeaderStats: (match) => [
    [say('versus.round'), formatCount(match.rounds.length + (match.stage === 'decided' ? 0 : 1))],
    [say('versus.firstTo'), formatCount(match.rules.firstTo)],
  ],
  getIntro: (_match, isNew) => (isNew ? say('versus.intro') : undefined),
  getEnding,
  findAchievement,
  describePosition,
  describeStep: describeMatchStep,
  isQuiet: ({ state, events }) =>
    events.every((event) => event.type === 'bucket' && state.rules.players[event.side].computer),
  getSounds,
}
