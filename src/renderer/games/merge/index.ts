// 1024, as the page knows it.

import type { Direction } from '../../../shared/engine'
import type { Control } from '../../../shared/games/games'
import { formatCount, formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { main } from '../../bridge'
import { announce } from '../../feedback/announcer'
import { bindings } from '../../preferences'
import type { GameView, OnStage } from '../description'
import { MergeBoard } from './board'
import { MERGE_CONTROLS } from './controls'
import { featOf } from './feats'
import { glanceAt } from './glance'
import { soundOf } from './sounds'
import { describeBoard, describeRow, describeSlide } from './spoken'
import { listenToSwipes } from './swipe'

type OtherControl = Exclude<Control<'1024'>, Direction>

const OTHER_CONTROLS: Record<OtherControl, (stage: OnStage<'1024'>) => void> = {
  hint: (stage) => stage.seat.phase !== 'ended' && stage.seat.phase !== 'askingToExit' && stage.run('hint'),
  readOut: ({ seat }) => announce(describeBoard(seat.state)),
  exit: ({ seat }) => (seat.phase === 'askingToExit' ? void main.request('run', 'quit') : seat.tell('exit')),
}

export const MERGE_VIEW: GameView<'1024'> = {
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

  introOf({ moves, rules: { goal } }) {
    const hasArrows = bindings('1024').left?.includes('ArrowLeft') ?? false
    return moves === 0 ? say('merge.intro', { hasArrows, goal }) : undefined
  },
  endingOf({ rules: { goal }, wonAt, moves, score }, playedMs) {
    const isWin = wonAt === moves && moves > 0
    return {
      title: isWin ? say('merge.won', { goal }) : say('merge.lost'),
      isWin,
      figures: [
        [say('figure.score'), formatCount(score)],
        [say('figure.moves'), formatCount(moves)],
        [say('figure.time'), formatTime(playedMs)],
      ],
      next: ['newGame', 'review', 'undo'],
    }
  },
  featOf,
  glanceAt,
  describePosition: describeBoard,
  describeStep: ({ state, events }) => describeSlide(state, events),
  soundOf,

  music: async () => (await import('./music')).MERGE_MUSIC,
  coach: async () => (await import('./coach')).MERGE_COACH,
  clipboard: async () => (await import('./clipboard')).MERGE_CLIPBOARD,
  panels: async () => (await import('./panels')).MERGE_PANELS,
  learning: async () => (await import('./learning')).MERGE_LEARNING,
}
