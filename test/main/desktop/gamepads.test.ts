import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { watchForGamepads } from '../../../src/main/desktop/gamepads'

function watching(platform: NodeJS.Platform, subfolder = '') {
  const devices = mkdtempSync(join(tmpdir(), 'tilefall-'))
  writeFileSync(join(devices, 'event0'), '')
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  const reports: boolean[] = []
  const stop = watchForGamepads((mayBeConnected) => reports.push(mayBeConnected), join(devices, subfolder))
  spy.mockRestore()
  onTestFinished(() => {
    stop()
    rmSync(devices, { recursive: true })
  })
  return { devices, reports }
}

test('on Linux a pad is reported as its joystick device comes and goes', async () => {
  const { devices, reports } = watching('linux')
  expect(reports).toEqual([false])
  writeFileSync(join(devices, 'js0'), '')
  await expect.poll(() => reports.at(-1), { timeout: 20_000 }).toBe(true)
  rmSync(join(devices, 'js0'))
  await expect.poll(() => reports.at(-1), { timeout: 20_000 }).toBe(false)
})

test('a Linux without input devices has no pad', () => {
  expect(watching('linux', 'missing').reports).toEqual([false])
})

test.each(['win32', 'darwin'] as const)('on %s one may always be there', (platform) => {
  expect(watching(platform).reports).toEqual([true])
})
