import { expect, test, vi } from 'vitest'
import { getEfficiencyStats } from '../../../../../src/renderer/games/bucket/play/stats'
import { judgeTurns, listBucketTurns } from '../../../../../src/shared/ai/bucket'
import { attackReport } from '../../../../../src/shared/ai/bucket/report/attack'
import { BUCKET_VARIANTS, History } from '../../../../../src/shared/engine'
import { readBucketPosition, writeBucketPosition } from '../../../../../src/shared/games/bucket/position'
import { bucketGame } from '../../../../support/games'
import { gameFumen, readImport } from '../../../../support/replays'

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

test('after playing on from an imported game, only the new pieces count for speed', () => {
  const imported = readImport(gameFumen(bucketGame(6, {}, BUCKET_VARIANTS.practice)))
  const history = new History('bucket', imported.position, imported.history)
  const pace = (state) => getEfficiencyStats(state)[0][1]
  expect(pace(history.state)).toBe('–')

  history.play(30)
  history.play('x')
  const { state } = history
  expect(pace(state)).toBe('2.00')
  expect(pace(readBucketPosition(state.rules, writeBucketPosition(state)))).toBe('2.00')
  expect(attackReport(judgeTurns(listBucketTurns(history))).rates?.piecesPerSecond).toBe(2)
})
