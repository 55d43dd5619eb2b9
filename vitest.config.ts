import { tmpdir } from 'node:os'
import { configDefaults, defineConfig } from 'vitest/config'

/** Tests share their modules, which is much quicker. Those that mock a module must have their own. */
const MOCKING = 'test/**/*.mocked.test.ts'
/** The runs as other platforms leave these out, and so show that main needs none of them. */
const PAGE_WORDS = 'src/renderer/app/words.ts'
// The generous limit only catches a hang: no test asserts on speed.
const testTimeout = 60_000

/**
 * Runs main's tests with `process.platform` changed, which shows the app's own differences between systems.
 * The tests of the desktop are left out, because each of them names its system itself.
 */
const asPlatform = (platform: NodeJS.Platform) => ({
  test: {
    name: `as ${platform}`,
    include: ['test/main/**/*.test.ts'],
    exclude: ['test/main/desktop/**', MOCKING],
    setupFiles: 'test/main/support/as-platform.ts',
    // On Windows, Node looks for the temporary folder in TEMP.
    env: { TEST_PLATFORM: platform, TEMP: tmpdir() },
    isolate: false,
    testTimeout,
  },
})

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, MOCKING],
          setupFiles: PAGE_WORDS,
          isolate: false,
          testTimeout,
        },
      },
      { test: { name: 'mocked', include: [MOCKING], setupFiles: PAGE_WORDS, testTimeout } },
      ...(process.platform === 'linux' ? [asPlatform('darwin'), asPlatform('win32')] : []),
    ],
  },
})
