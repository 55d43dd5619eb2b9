// How 1024 is drawn, played, heard and read out.

import { type Direction, largestTile } from '../../../../shared/engine'
import type { Control } from '../../../../shared/games/games'
import { MERGE_GAME } from '../../../../shared/games/merge'
import { formatCount, formatTime } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import { announce } from '../../../audio/announcer'
import type { GameStage, PlayView } from '../../../contract/play-view'
import { main } from '../../../platform/bridge'
import { bindings } from '../../../platform/settings'
import { MergeBoard } from './board'
import { listenToSwipes, MERGE_CONTROLS } from './controls'
import { findAchievement, getSounds } from './feedback'
import { describeBoard, describeRow, describeSlide } from './spoken'

type OtherControl = Exclude<Control<'1024'>, Direction>

const OTHER_CONTROLS: Record<OtherControl, (stage: GameStage<'1024'>) => void> = {
  hint: (stage) => stage.loop.phase !== 'ended' && stage.loop.phase !== 'askingToExit' && stage.run('hint'),
  readOut: ({ loop }) => announce(describeBoard(loop.state)),
  exit: ({ loop }) => (loop.phase === 'askingToExit' ? void main.request('run', 'quit') : loop.dispatch('exit')),
}

export const MERGE_PLAY: PlayView<'1024'> = {
  mode: '1024',
  description: MERGE_GAME,
  createBoard: (state) => new MergeBoard(state),

  controls: MERGE_CONTROLS,
  onControl: (stage, control: OtherControl) => OTHER_CONTROLS[control](stage),
  repeatsArrows: true,
  listenToPointer: listenToSwipes,
  onOtherKey(state, { code }) {
    const row = /^Digit([1-8])$/.exec(code)?.[1]
    if (row) announce(describeRow(state, Number(row) - 1))
  },
  replayInputMs: 320,

  getIntro({ moves, board, rules }) {
    // A pasted board may hold the goal already.
    const goal = Math.max(rules.goal, 2 * largestTile(board))
    const hasArrows = bindings('1024').left?.includes('ArrowLeft') ?? false
    return moves === 0 ? say('merge.intro', { hasArrows, goal }) : undefined
  },
  getEnding({ rules: { goal }, wonAt, moves, score }, playedMs) {
    const isWin = wonAt === moves && moves > 0
    return {
      title: isWin ? say('merge.won', { goal }) : say('merge.lost'),
      isWin,
      stats: [
        [say('figure.score'), formatCount(score)],
        [say('figure.moves'), formatCount(moves)],
        [say('figure.time'), formatTime(playedMs)],
      ],
      next: ['newGame', 'review', 'undo'],
    }
  },
  findAchievement,
  describePosition: describeBoard,
  describeStep: ({ state, events }) => describeSlide(state, events),
  getSounds,
}
