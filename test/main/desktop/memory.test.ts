import { expect, test, vi } from 'vitest'
import { saveMemory } from '../../../src/main/desktop/memory'

const switches = vi.hoisted(() => new Map([['js-flags', '--jitless']]))
vi.mock('electron', () => ({
  app: {
    commandLine: {
      getSwitchValue: (name: string) => switches.get(name) ?? '',
      appendSwitch: (name: string, value: string) => switches.set(name, value),
    },
  },
}))

test('a switch that the player gave keeps its value', () => {
  saveMemory()
  expect(switches.get('js-flags')).toBe('--jitless,--memory-saver-mode')
})
