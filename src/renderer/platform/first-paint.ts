// The first paint is the playable board. Figures and worded messages need Intl, whose first use takes about 25 ms, so
// they come in the frame after it.

import { afterFrame } from './dom'

let waiting: (() => void)[] | undefined = []

export function afterFirstPaint(work: () => void): void {
  if (waiting) waiting.push(work)
  else work()
}

/** Is called as the page first has something to show. */
export function showPage(): void {
  document.body.hidden = false
  afterFrame(() => {
    const due = waiting ?? []
    waiting = undefined
    for (const work of due) work()
  })
}
