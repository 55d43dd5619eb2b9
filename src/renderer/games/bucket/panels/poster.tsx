import type { VNode } from 'preact'
import { BUCKET_VARIANTS, type BucketVariant, ticksToMs } from '../../../../shared/engine'
import { formatCount, formatTime } from '../../../../shared/i18n/format'
import type { IconName } from '../../../ui/icons'
import { Icon } from '../../../ui/parts'

/** A moment that is typical of each variant, from the top down, and a sign for what it is about. */
const SCENES: Record<BucketVariant, readonly [rows: string, sign: IconName]> = {
  marathon: ['..TTT. ...T.. ...... L..... L.SSOO LLJSOO ZZJJJI', 'rising'],
  classic: ['...... ..OO.. ..OO.. ...... J....Z J...ZZ JJ..ZL', 'endless'],
  sprint: ['.....I .....I .....I OOLLLI OOLSS. JJSST. JZZTT.', 'flag'],
  ultra: ['...... ..TTT. ...T.. LL.... L...SS LZ.SSO ZZJJJO', 'stopwatch'],
  dig: ['...I.. ...I.. ...I.. ###.## #.#### ####.# ##.###', 'down'],
  survival: ['.TTT.. ..T... OO..SS OO.SS. ####.# ####.# #.####', 'up'],
  practice: ['...... .SS... SS.... ...... ...... ...... OO..LL', 'undo'],
}

export function SmallBucket({ rows }: { rows: string }): VNode {
  return (
    <span class="small-bucket">
      {Array.from(rows.replaceAll(' ', ''), (shape) => (
        <i class="block" data-shape={shape} />
      ))}
    </span>
  )
}

export function BucketPoster({ variant }: { variant: string }): VNode {
  const [rows, sign] = SCENES[variant as BucketVariant]
  const { goal } = BUCKET_VARIANTS[variant as BucketVariant]
  return (
    <>
      <SmallBucket rows={rows} />
      <span class="sign">
        <Icon name={sign} />
        {goal && (goal.of === 'ticks' ? formatTime(ticksToMs(goal.count)) : formatCount(goal.count))}
      </span>
    </>
  )
}
