import { defineConfig } from 'vitest/config'

export default defineConfig({
  // The generous limit only catches a hang: no test asserts on speed.
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, isolate: false },
})
