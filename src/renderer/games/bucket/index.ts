// Tetris Bucket, as the page knows it.

import type { BucketState } from '../../../shared/engine'
import type { Control } from '../../../shared/games/games'
import { say } from '../../../shared/i18n/say'
import { controlName } from '../../input/control-names'
import { freshRandom, gameAt } from '../../play/new-games'
import { settings } from '../../preferences'
import type { GameView, OnStage } from '../description'
import { BucketBoard } from './board'
import { BUCKET_CONTROLS } from './controls'
import { endingOf } from './ending'
import { featOf } from './feats'
import { FiguresView } from './figures'
import { trainFinesse } from './finesse-trainer'
import { glanceAt } from './glance'
import type { MoveKey } from './handling'
import { setUpAgain } from './set-up-again'
import { soundOf } from './sounds'
import { describeBucketStep, describeHeights, describeShapes } from './spoken'

const describePosition = (state: BucketState): string => describeShapes(state, settings().previews)

/** A set-up that was brought to practise begins again. */
function restart(stage: OnStage<'bucket'>): void {
  const { info, history } = stage.session
  const { origin, givenShapes } = info
  if (origin !== 'edited') return stage.run('newGame')
  stage.begin(gameAt('bucket', setUpAgain(history.start, givenShapes, freshRandom()), { origin, givenShapes }))
}

type OtherControl = Exclude<Control<'bucket'>, MoveKey>

const OTHER_CONTROLS: Record<OtherControl, (stage: OnStage<'bucket'>) => void> = {
  pause: (stage) => stage.run(['paused', 'ended'].includes(stage.seat.phase) ? 'resume' : 'pause'),
  restart,
  hint: (stage) => stage.runByKey('hint'),
  readOut: (stage) => stage.readOut(describeHeights(stage.seat.state)),
  readShape: (stage) => stage.readOut(describePosition(stage.seat.state)),
}

function mainKeysOf({ rules }: BucketState): string {
  const controls = (['cw', 'drop', 'hold', 'pause'] as const).filter((control) => control !== 'hold' || rules.hold)
  return controls
    .flatMap((control) => {
      const key = controlName('bucket', control)
      return key ? say(`bucket.intro.${control}`, { key }) : []
    })
    .join(' · ')
}

export const BUCKET_VIEW: GameView<'bucket'> = {
  createBoard: (state, best) => new BucketBoard(state, new FiguresView(best?.splits ?? [])),

  controls: BUCKET_CONTROLS,
  onControl: (stage, control: OtherControl) => OTHER_CONTROLS[control](stage),
  repeatsArrows: false,
  onStep: (stage, step) => settings().finesseTrainer && trainFinesse(stage, step),
  replayInputMs: 0,

  introOf: (state, isNew) => (isNew ? mainKeysOf(state) : undefined),
  endingOf,
  featOf,
  glanceAt,
  describePosition,
  describeStep: ({ state, events }) => describeBucketStep(state, events),
  soundOf,

  music: async () => (await import('./music')).BUCKET_MUSIC,
  coach: async () => (await import('./coach')).BUCKET_COACH,
  clipboard: async () => (await import('./clipboard')).BUCKET_CLIPBOARD,
  panels: async () => (await import('./panels')).BUCKET_PANELS,
  learning: async () => (await import('./learning')).BUCKET_LEARNING,
}
