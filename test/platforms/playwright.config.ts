import { defineConfig } from '@playwright/test'
import e2e from '../../playwright.config'

export default defineConfig({
  ...e2e,
  testDir: '.',
  projects: [{ testMatch: '*.spec.ts' }],
  outputDir: '../../test-results/platforms',
  reporter: [['list'], ['./support/summary.ts']],
  // A first run installs programs, and apt-get runs only once at a time.
  workers: 1,
  timeout: 20 * 60_000,
})
