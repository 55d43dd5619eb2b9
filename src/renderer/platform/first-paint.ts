// The first paint is the playable board. Numbers and messages with values need Intl, whose first use takes about 25 ms,
// so they are drawn in the next frame.

import { afterFrame } from './dom'

let waiting: (() => void)[] | undefined = []

export function afterFirstPaint(work: () => void): void {
  if (waiting) waiting.push(work)
  else work()
}

export function showPage(): void {
  document.body.hidden = false
  afterFrame(() => {
    const due = waiting ?? []
    waiting = undefined
    for (const work of due) work()
  })
}
