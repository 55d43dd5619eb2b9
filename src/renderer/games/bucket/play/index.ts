// How Tetris Bucket is drawn, played, heard and read out.

import type { BucketState } from '../../../../shared/engine'
import { BUCKET_GAME } from '../../../../shared/games/bucket'
import type { Control } from '../../../../shared/games/games'
import { say } from '../../../../shared/i18n/say'
import type { GameStage, PlayView } from '../../../contract/play-view'
import { controlName } from '../../../input/names'
import { settings } from '../../../platform/settings'
import { createGameAt, freshRandom } from '../../../play/new-games'
import { BucketBoard } from './board'
import { getEnding } from './ending'
import { findAchievement, getSounds } from './feedback'
import { BUCKET_CONTROLS, type MoveKey } from './handling'
import { trainFinesse } from './pointing'
import { setUpAgain } from './set-up-again'
import { describeBucketStep, describeHeights, describePieces } from './spoken'
import { StatsView } from './stats'

const describePosition = (state: BucketState): string => describePieces(state, settings().previews)

/** A set-up that was brought to practise begins again. */
function restart(stage: GameStage<'bucket'>): void {
  const { info, history } = stage.session
  const { origin, givenShapes } = info
  if (origin !== 'edited') return stage.run('newGame')
  stage.begin(createGameAt('bucket', setUpAgain(history.start, givenShapes, freshRandom()), { origin, givenShapes }))
}

type OtherControl = Exclude<Control<'bucket'>, MoveKey>

const OTHER_CONTROLS: Record<OtherControl, (stage: GameStage<'bucket'>) => void> = {
  pause: (stage) => stage.run(['paused', 'ended'].includes(stage.loop.phase) ? 'resume' : 'pause'),
  restart,
  hint: (stage) => stage.runByKey('hint'),
  readOut: (stage) => stage.readOut(describeHeights(stage.loop.state)),
  readShape: (stage) => stage.readOut(describePosition(stage.loop.state)),
}

function describeMainKeys({ rules }: BucketState): string {
  const controls = (['cw', 'drop', 'hold', 'pause'] as const).filter((control) => control !== 'hold' || rules.hold)
  return controls
    .flatMap((control) => {
      const key = controlName('bucket', control)
      return key ? say(`bucket.intro.${control}`, { key }) : []
    })
    .join(' · ')
}

export const BUCKET_PLAY: PlayView<'bucket'> = {
  mode: 'bucket',
  description: BUCKET_GAME,
  createBoard: (state, best) => new BucketBoard(state, new StatsView(best?.splits ?? [])),

  controls: BUCKET_CONTROLS,
  onControl: (stage, control: OtherControl) => OTHER_CONTROLS[control](stage),
  repeatsArrows: false,
  onStep: (stage, step) => settings().finesseTrainer && trainFinesse(stage, step),
  replayInputMs: 0,

  getIntro: (state, isNew) => (isNew ? describeMainKeys(state) : undefined),
  getEnding,
  findAchievement,
  describePosition,
  describeStep: ({ state, events }) => describeBucketStep(state, events),
  getSounds,
}
