import { describe, expect, it } from 'vitest'
import { MAX_PREVIEW_CHANGES, type PreviewChange, withPreviews } from '../../../src/shared/save/previews'
import { readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { tidyGame } from '../../support/bot-games'

const recorded = (shown: number[]) =>
  shown.reduce<PreviewChange[] | undefined>(
    (changes, count, from) => withPreviews(changes, { from, shown: count }),
    undefined,
  )

describe('the previews of a game', () => {
  it('are recorded only where they change', () => {
    expect(recorded([5, 5, 5])).toBeUndefined()
    expect(recorded([5, 1, 1, 5])).toEqual([
      { from: 1, shown: 1 },
      { from: 3, shown: 5 },
    ])
  })

  it('are forgotten with the shapes that were undone', () => {
    expect(withPreviews(recorded([5, 1, 1, 0]), { from: 2, shown: 1 })).toEqual([{ from: 1, shown: 1 }])
  })

  it('come back from a file, however often they changed, and a bad value costs only itself', () => {
    const previews = recorded(Array.from({ length: 2 * MAX_PREVIEW_CHANGES }, (_, shape) => shape % 2))
    const plain = tidyGame('marathon', 1, 3)
    const reread = (game: typeof plain) => readGame(writeGame(game), plain.playedAt).game
    expect(reread({ ...plain, previews }).previews).toEqual(previews)
    expect(reread({ ...plain, previews: [{ from: -1, shown: 2 }] })).toEqual(plain)
    expect(writeGame(plain)).not.toContain('"previews": [')
  })
})
