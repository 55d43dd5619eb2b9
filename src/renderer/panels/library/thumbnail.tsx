import type { VNode } from 'preact'
import { EMPTY, VISIBLE_HEIGHT, WIDTH } from '../../../shared/engine'
import type { Summary } from '../../../shared/records/summary'
import { lookOf } from '../../boards/tile'

/** A board in a few paths, one for each colour, so that a long list stays light. */
export function Thumbnail({ game: { mode, picture } }: { game: Summary }): VNode {
  const isBucket = mode === 'bucket'
  const side = isBucket ? VISIBLE_HEIGHT : picture.length
  const [left, top, size] = isBucket ? [(side - WIDTH) / 2, side - picture.length, 1] : [0.06, 0.06, 0.88]
  const paths = new Map<string, string>()
  picture.forEach((row, y) => {
    row.split('').forEach((cell, x) => {
      if (cell !== EMPTY && cell !== '0')
        paths.set(cell, `${paths.get(cell) ?? ''}M${left + x} ${top + y}h${size}v${size}h-${size}z`)
    })
  })
  return (
    <svg class="thumbnail" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {isBucket && <rect x={left} width={WIDTH} height={side} />}
      {Array.from(paths, ([cell, path]) => (
        <path d={path} {...(isBucket ? { 'data-shape': cell } : lookOf(2 ** (parseInt(cell, 36) - 1)))} />
      ))}
    </svg>
  )
}
