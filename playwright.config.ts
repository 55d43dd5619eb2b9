import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  // Those tests are of the Linux tar.gz and of the X11 desktop.
  testIgnore: process.platform === 'linux' ? [] : ['**/packaged.spec.ts', '**/native.spec.ts'],
  // The windows share one keyboard focus.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous limits that only catch a hang: no test asserts on speed.
  timeout: 60_000,
  expect: { timeout: 10_000 },
})
