import { InputError } from '../../../../shared/base/input-error'
import { BUCKET_VARIANTS, type BucketSetUp, startBucketAt, withOptions } from '../../../../shared/engine'
import type { Game } from '../../../../shared/save/game'
import { settings } from '../../../platform/settings'
import { createGameAt, freshRandom } from '../../../play/new-games'

export function createEditedGame(setUp: BucketSetUp): Game {
  const position = startBucketAt(withOptions(BUCKET_VARIANTS.practice, settings()), setUp, freshRandom())
  if (!position.piece) throw new InputError('no-room-to-enter')
  return createGameAt('bucket', position, { origin: 'edited', givenShapes: setUp.queue.length })
}
