import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'

const isLinux = process.platform === 'linux'
/** Windows on one display share the keyboard focus and the clipboard, so each worker needs a display of its own. */
const hasDisplayPerWorker = isLinux && !process.env.TILEFALL_DISPLAY
const LONG_TESTS = ['screens.spec.ts', 'packaged.spec.ts', 'versus.spec.ts']
/** These test the Linux package and the X11 desktop. */
const leftOut = isLinux ? [] : ['packaged.spec.ts', 'native.spec.ts']

export default defineConfig({
  testDir: 'test/e2e',
  // The longest tests start first, so that the workers finish together.
  projects: [
    { name: 'long', testMatch: LONG_TESTS, testIgnore: leftOut },
    { name: 'short', testMatch: '*.spec.ts', testIgnore: [...LONG_TESTS, ...leftOut] },
  ],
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
