import { expect, it } from 'vitest'
import { PadOwners } from '../../../../src/renderer/input/gamepad/owners'

/** The left player has the first of these models, and the right player the second. */
function seated(...models: string[]) {
  const owners = new PadOwners()
  const connect = (...ids: (string | null)[]) => {
    owners.setConnected(ids.flatMap((id, index) => (id ? { index, id } : [])))
    return pads()
  }
  const pads = () => [owners.getPad(0), owners.getPad(1)]
  connect(...models)
  owners.assign(0, 0)
  owners.assign(1, 1)
  return { owners, connect, pads }
}

it('gives pads of different models back to their players, in whatever order they return', () => {
  const { connect } = seated('xbox', 'sony')
  expect(connect()).toEqual([undefined, undefined])
  expect(connect('sony')).toEqual([undefined, 0])
  expect(connect('sony', 'xbox')).toEqual([1, 0])
})

it('notices a swap between two polls', () => {
  expect(seated('xbox', 'sony').connect('sony', 'xbox')).toEqual([1, 0])
})

it('does not guess between two pads of one model, until one player has claimed theirs', () => {
  const { owners, connect, pads } = seated('xbox', 'xbox')
  connect()
  expect(connect('xbox')).toEqual([undefined, undefined])
  expect(connect('xbox', 'xbox')).toEqual([undefined, undefined])
  owners.assign(0, 1)
  expect(pads()).toEqual([1, 0])
})

it('gives back a pad of the same model when only one was unplugged', () => {
  const { connect } = seated('xbox', 'xbox')
  expect(connect(null, 'xbox')).toEqual([undefined, 1])
  expect(connect(null, 'xbox', 'xbox')).toEqual([2, 1])
})

it('leaves a pad of another model free, even at the old number', () => {
  expect(seated('xbox', 'sony').connect('wheel', 'sony')).toEqual([undefined, 1])
})

it('swaps when a player takes the other’s pad, and forgets the pad of a player who goes to the keyboard', () => {
  const { owners, connect, pads } = seated('xbox', 'sony')
  owners.assign(0, 1)
  expect(pads()).toEqual([1, 0])
  owners.assign(1, null)
  connect()
  expect(connect('xbox', 'sony')).toEqual([1, undefined])
})
