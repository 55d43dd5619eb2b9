import type { VNode } from 'preact'
import { MERGE_VARIANTS, type MergeVariant } from '../../../shared/engine'
import { times } from '../../dom'
import { lookOf } from './tile'

/** The variant's own board, ripening from its smallest tile towards a corner, beside the tile that wins. */
export function MergePoster({ variant }: { variant: string }): VNode {
  const { size, smallest, goal } = MERGE_VARIANTS[variant as MergeVariant]
  const tiles = times(size * size, (index) => {
    const ripeness = Math.floor(index / size) * 2 - (index % size) + 4 - size
    return <i class="face" {...(ripeness >= 0 && lookOf(smallest * 2 ** ripeness))} />
  })
  return (
    <>
      <span class="small-board" style={{ '--size': size }}>
        {tiles}
      </span>
      <span class="face goal" {...lookOf(goal)}>
        {goal}
      </span>
    </>
  )
}
