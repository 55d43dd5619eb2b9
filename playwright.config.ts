import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'

const isLinux = process.platform === 'linux'
/** Windows on one display share the keyboard focus and the clipboard, so each worker needs a display of its own. */
const hasDisplayPerWorker = isLinux && !process.env.TILEFALL_DISPLAY

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  // These test the Linux package and the X11 desktop.
  testIgnore: isLinux ? [] : ['**/packaged.spec.ts', '**/native.spec.ts'],
  // One more than the cores, because tests spend part of their time waiting for a game's clock.
  workers: hasDisplayPerWorker ? Math.min(availableParallelism() + 1, 8) : 1,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous limits that only catch a hang: no test asserts on speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
})
