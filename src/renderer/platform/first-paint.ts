// The first paint is the playable board. Numbers and messages with values need Intl, whose first use takes about 25 ms,
// so they are drawn once it is on screen.

let waiting: (() => void)[] | undefined = []

export function afterFirstPaint(work: () => void): void {
  if (waiting) waiting.push(work)
  else work()
}

export function showPage(): void {
  document.body.hidden = false
  new PerformanceObserver((entries) => {
    if (entries.getEntriesByName('first-contentful-paint').length === 0) return
    const due = waiting ?? []
    waiting = undefined
    for (const work of due) work()
  }).observe({ type: 'paint' })
}
