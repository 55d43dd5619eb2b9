import { expect, test } from 'vitest'
import { type BucketAction, bucketMode } from '../../../../../src/shared/engine'
import { Fading } from '../../../../../src/renderer/games/bucket/play/fading'
import { bucketWith, variantRules } from '../../../../support/play'

test('each cell fades by its own age, also once a clear has moved it, and only the end shows it again', () => {
  let state = bucketWith({ rules: variantRules('practice'), rows: ['#.........', '####..####'], queue: 'OO' })
  const fading = new Fading()
  const play = (action: BucketAction) => {
    const step = bucketMode.step(state, action)
    fading.follow((state = step.state), step.events)
    return [fading.getVisibility(state, 0, 0), fading.getVisibility(state, 4, 0)]
  }
  expect(play(179)).toEqual(['seen', 'seen'])
  play(100)
  expect(play('x')).toEqual(['gone', 'seen'])
  expect(state.field).toEqual(['#...OO....'])
  expect(fading.getVisibility(state, 4, 1), 'the age has left with the cell').toBe('gone')
  expect(play(180)).toEqual(['gone', 'fading'])
  fading.follow({ ...state, field: [...state.field] }, undefined)
  expect(fading.getVisibility(state, 4, 0)).toBe('gone')
  expect(fading.getVisibility({ ...state, piece: null }, 0, 0)).toBe('seen')
})
