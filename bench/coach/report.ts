// What the benchmark prints: tables on stdout, and a progress bar on stderr.

export interface Row {
  readonly what: string
  readonly result: string
  readonly target: string
  readonly met: boolean
}

export type OnProgress = (done: number, total: number) => void

const BAR_WIDTH = 30

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`
}

export function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

/** Runs `work` under a bar. A log that is no terminal gets a line for each quarter in place of a redrawn one. */
export function withProgress<T>(label: string, work: (onProgress: OnProgress) => T): T {
  const redraws = process.stderr.isTTY
  const steps = redraws ? 100 : 4
  let shown = -1
  const result = work((done, total) => {
    const share = Math.min(1, done / total)
    if (Math.floor(share * steps) === shown) return
    shown = Math.floor(share * steps)
    const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')
    process.stderr.write(`${bar} ${percent(share, 0).padStart(4)} ${label}${redraws ? '\r' : '\n'}`)
  })
  const erase = (): void => {
    if (redraws) process.stderr.write('\x1b[2K')
  }
  if (result instanceof Promise) result.then(erase, erase)
  else erase()
  return result
}

export function printTable(title: string, rows: readonly Row[]): void {
  const head = ['', 'Result', 'Target', '']
  const body = rows.map(({ what, result, target, met }) => [what, result, target, met ? 'met' : 'MISSED'])
  const widths = head.map((word, column) => Math.max(3, word.length, ...body.map((cells) => cells[column]!.length)))
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...body].map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`,
  )
  console.log(`${title}\n\n${lines.join('\n')}\n`)
}
