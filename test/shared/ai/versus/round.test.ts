import { expect, it } from 'vitest'
import { contenderAt, playRound } from '../../../../bench/coach/versus-round'

it('plays a round of the benchmark to the same end whether quiet ticks pass at once or one by one', () => {
  const contenders = [contenderAt(1), contenderAt(5)] as const
  expect(playRound(contenders, 4)).toEqual(playRound(contenders, 4, () => 1))
})
