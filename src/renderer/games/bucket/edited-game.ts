import { BUCKET_VARIANTS, type BucketSetUp, startBucketAt, withOptions } from '../../../shared/engine'
import type { Game } from '../../../shared/save/game'
import { InputError } from '../../../shared/base/input-error'
import { freshRandom, gameAt } from '../../play/new-games'
import { settings } from '../../preferences'

export function editedGame(setUp: BucketSetUp): Game {
  const position = startBucketAt(withOptions(BUCKET_VARIANTS.practice, settings()), setUp, freshRandom())
  if (!position.piece) throw new InputError('no-room-to-enter')
  return gameAt('bucket', position, { origin: 'edited', givenShapes: setUp.queue.length })
}
