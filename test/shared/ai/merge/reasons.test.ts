import { expect, test } from 'vitest'
import { orientBoard } from '../../../../src/shared/ai/merge/board/oriented'
import { reasonAgainst } from '../../../../src/shared/ai/merge/reasons'
import { parseView } from './support'

/** Someone who has slid every way but down keeps the top row. */
const earlier = Array.from({ length: 12 }, (_, i) => ({ move: ['left', 'up', 'right'][i % 3] }))

test.each([
  [{ kind: 'misses-target', tile: 1024 }, '512 512 0 0/0 0 0 0/0 0 0 0/0 0 0 0', 'down', 'left'],
  [{ kind: 'ends-game', risk: 1 }, '4 8 16 32/8 4 64 8/16 8 2 16/8 1 1 4', 'left', 'right'],
  [{ kind: 'ends-game', risk: 0.1 }, '4 8 16 32/8 4 64 8/16 8 2 1/8 1 1 4', 'left', 'right'],
  [{ kind: 'leaves-corner', tile: 256 }, '256 4 0 0/0 2 0 0/0 0 0 0/0 0 0 0', 'right', 'left'],
  [{ kind: 'leaves-home-row', tile: 256 }, '2 256 0 0/0 4 0 0/0 0 0 0/0 0 0 0', 'down', 'left'],
  [{ kind: 'misses-corner', tile: 256 }, '0 256 4 0/0 0 0 0/0 2 0 0/0 0 0 0', 'up', 'left'],
  [{ kind: 'risks-forced-move', risk: 0.2 }, '128 64 32 16/32 16 8 4/1 0 2 16/0 0 0 0', 'left', 'right'],
  [{ kind: 'misses-chain', tile: 32 }, '64 16 8 4/0 0 8 0/0 0 0 0/0 0 0 0', 'left', 'up'],
  [{ kind: 'leaves-home-row-open' }, '64 32 8 0/0 0 0 2/0 0 0 0/0 0 0 0', 'left', 'up'],
  [{ kind: 'traps-tile', tile: 1 }, '64 32 16 1/0 4 0 0/0 0 0 0/0 0 0 0', 'right', 'left'],
  [{ kind: 'breaks-order', tile: 16 }, '128 64 32 8/0 16 0 0/0 0 0 0/0 0 0 0', 'right', 'left'],
  [{ kind: 'misses-merge', tile: 8 }, '128 64 32 4/0 8 8 0/0 0 0 0/1 0 0 0', 'up', 'left'],
  [{ kind: 'misses-pair', tile: 8 }, '128 64 32 8/0 8 0 0/0 0 0 0/0 0 0 0', 'left', 'right'],
  [{ kind: 'parts-pair', tile: 8 }, '128 64 32 8/0 0 0 8/0 0 0 0/0 0 0 0', 'left', 'right'],
  [{ kind: 'misses-way', tile: 512 }, '64 256 128 16/64 64 8 0/2 16 4 2/4 2 1 1', 'up', 'right'],
  [{ kind: 'leaves-trapped', tile: 1 }, '8 64 1 4/4 16 32 2/4 1 1 0/0 0 0 0', 'up', 'down'],
  [{ kind: 'misses-run', tile: 8192 }, '4096 2048 1024 512/2 4 0 512/0 0 0 2/0 0 0 0', 'left', 'right'],
  [{ kind: 'traps-in-chain', tile: 2 }, '4096 2048 1024 512/4 8 128 0/0 0 0 2/0 0 0 0', 'up', 'right'],
  [{ kind: 'breaks-snake', tile: 128 }, '4096 2048 1024 512/0 8 32 128/0 0 0 2/0 0 0 0', 'left', 'right'],
  [{ kind: 'misses-lock' }, '4096 2048 1024 512/0 8 32 128/2 0 0 0/0 0 0 0', 'right', 'up'],
  [{ kind: 'unlocks-row' }, '4096 2048 1024 512/4 8 32 128/4 0 0 1/0 0 0 0', 'up', 'left'],
  [{ kind: 'lowers-chance' }, '128 64 32 16/0 1 0 0/0 0 0 0/0 0 0 0', 'right', 'left'],
])('%o', (reason, text, played, better) => {
  const oriented = orientBoard(parseView(text), earlier)
  expect(reasonAgainst(oriented, played, better, 1024)).toEqual(reason)
  if (reason.kind !== 'lowers-chance') expect(reasonAgainst(oriented, better, played, 1024)).not.toEqual(reason)
})

test('a reason holds in any corner', () => {
  const oriented = orientBoard(parseView('0 0 0 0/0 0 0 0/0 0 2 4/0 0 0 256'))
  expect(reasonAgainst(oriented, 'up', 'down')).toEqual({ kind: 'leaves-corner', tile: 256 })
})

test('a tile that the slide has just made is not said to leave the snake', () => {
  const oriented = orientBoard(parseView('4096 2048 1024 512/4 64 64 0/0 0 0 2/0 0 0 0'), earlier)
  expect(reasonAgainst(oriented, 'left', 'right').kind).not.toBe('breaks-snake')
})
