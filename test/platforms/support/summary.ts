import type { Reporter, Suite, TestCase } from '@playwright/test/reporter'

const VERDICTS: Record<string, string> = { passed: 'passed', skipped: 'SKIPPED', interrupted: 'STOPPED' }

function formatResult({ title, results, annotations }: TestCase): string {
  const verdict = VERDICTS[results.at(-1)?.status ?? 'skipped'] ?? 'FAILED'
  const remarks = annotations.flatMap(({ description }) => description?.split('\n') ?? [])
  return [verdict.padEnd(9) + title, ...remarks].join(`\n${' '.repeat(9)}`)
}

/** Ends the run with a line for each check, and the reason for each that did not run. */
export default class Summary implements Reporter {
  #suite: Suite | undefined

  onBegin(_: unknown, suite: Suite): void {
    this.#suite = suite
  }

  onEnd(): void {
    console.log(`\n${this.#suite?.allTests().map(formatResult).join('\n') ?? ''}`)
  }
}
