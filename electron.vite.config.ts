import { defineConfig } from 'electron-vite'

const commonJs = (input: string) => ({
  externalizeDeps: false,
  minify: true,
  rollupOptions: { input, output: { format: 'cjs' as const, entryFileNames: 'index.cjs' } },
})

export default defineConfig({
  main: { build: commonJs('src/main/index.ts'), resolve: { mainFields: ['module', 'main'] } },
  preload: { build: commonJs('src/main/preload.ts') },
  renderer: {
    build: { minify: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
    worker: { format: 'es' },
  },
})
