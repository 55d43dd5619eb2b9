import { expect, it, onTestFinished, vi } from 'vitest'

it('holds words back while the focus moves, and then gives all that came meanwhile as one line, in order', async () => {
  const lines: string[] = []
  const log = { append: (line: string) => lines.push(line), children: lines }
  vi.resetModules()
  vi.doMock('../../../src/renderer/platform/dom', () => ({ byId: () => log, el: (...parts: string[]) => parts.at(-1) }))
  const { announce, announceAfterFocus } = await import('../../../src/renderer/audio/announcer')
  vi.doUnmock('../../../src/renderer/platform/dom')
  vi.resetModules()
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())

  announce('Before.')
  announceAfterFocus('A slide.')
  announceAfterFocus('An ending.')
  announce('A cheer.')
  expect(lines).toEqual(['Before.'])
  vi.runAllTimers()
  announce('After.')
  expect(lines).toEqual(['Before.', 'A slide. An ending. A cheer.', 'After.'])
})
