// How many previews were on screen as a game went on. The setting can change at any time, and a review must judge
// each piece by what the player could see then.

import { BUCKET_VARIANTS } from '../engine'

export interface PreviewChange {
  /** How many pieces had been placed. */
  readonly from: number
  readonly shown: number
}

export const MAX_PREVIEW_CHANGES = 200
const ALL_PREVIEWS = BUCKET_VARIANTS.marathon.previews

/** Where nothing is recorded, every preview that the rules allow counts as seen. */
export function previewsAt(changes: readonly PreviewChange[], pieces: number): number | undefined {
  return changes.findLast(({ from }) => from <= pieces)?.shown
}

/** Changes from `from` on are replaced, as they belong to pieces that were undone. */
export function withPreviews(
  changes: readonly PreviewChange[] | undefined,
  change: PreviewChange,
): PreviewChange[] | undefined {
  const kept = changes?.filter(({ from }) => from < change.from) ?? []
  if ((kept.at(-1)?.shown ?? ALL_PREVIEWS) !== change.shown) kept.push(change)
  return kept.length > 0 ? kept.slice(-MAX_PREVIEW_CHANGES) : undefined
}
