import type { ComponentChildren, VNode } from 'preact'

interface Props {
  readonly picture: readonly string[]
  /** The character of an empty cell. */
  readonly empty: string
  /** In cells: the side of the square, where the first cell begins, and how much of a cell is filled. */
  readonly layout: Readonly<Record<'side' | 'left' | 'top' | 'fill', number>>
  /** The attributes by which the style sheet colours a cell. */
  readonly cellAttributes: (cell: string) => Record<string, string>
  /** Lie behind the cells. */
  readonly children?: ComponentChildren
}

/** A board in a few paths, one for each colour, so that a long list stays light. */
export function Thumbnail({
  picture,
  empty,
  layout: { side, left, top, fill },
  cellAttributes,
  children,
}: Props): VNode {
  const paths = new Map<string, string>()
  picture.forEach((row, y) => {
    row.split('').forEach((cell, x) => {
      if (cell !== empty) paths.set(cell, `${paths.get(cell) ?? ''}M${left + x} ${top + y}h${fill}v${fill}h-${fill}z`)
    })
  })
  return (
    <svg class="thumbnail" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {children}
      {Array.from(paths, ([cell, path]) => (
        <path d={path} {...cellAttributes(cell)} />
      ))}
    </svg>
  )
}
