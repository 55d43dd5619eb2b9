import { expect, it } from 'vitest'
import { BUCKET_VARIANTS } from '../../../src/shared/engine'
import { bucketGame, playedOn } from '../../support/games'
import { openStore, scratchFolder } from '../support/scratch'

it('takes back the record that the second release gave an Ultra that topped out', async () => {
  const root = scratchFolder()
  const toppedOut = playedOn(bucketGame(9, {}, BUCKET_VARIANTS.ultra), Array(30).fill('x'))
  const { store, keep } = await openStore(root)
  await keep(toppedOut, bucketGame(2, { seed: 2 }))
  store.state.change({ revision: 3, bests: { ultra: toppedOut.result } })
  await store.writer.flush()
  expect((await openStore(root)).store.state.value.bests).toEqual({})
})
