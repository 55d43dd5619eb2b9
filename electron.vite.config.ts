import { defineConfig } from 'electron-vite'
import { licenseWorkersAndAssets, noteWorkerModules } from './scripts/lib/packaging/licences'

/** Packaging joins each build's list into one file of notices. */
const license = { fileName: 'licences.json' }

/** A language's files become one, so that start-up reads one. */
const languageOf = (module: string) => /\/words\/(?!en\.)([\w-]+)\.json$/.exec(module)?.[1]

const commonJs = (input: string) => ({
  externalizeDeps: false,
  minify: true,
  license,
  rollupOptions: {
    input,
    output: {
      format: 'cjs' as const,
      entryFileNames: 'index.cjs',
      chunkFileNames: '[name].cjs',
      manualChunks: languageOf,
    },
  },
})

export default defineConfig({
  main: { build: commonJs('src/main/index.ts'), resolve: { mainFields: ['module', 'main'] } },
  preload: { build: commonJs('src/main/preload.ts') },
  renderer: {
    build: {
      minify: true,
      license,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      // All that start-up needs is one file, because each request is a round trip through main.
      rollupOptions: {
        output: {
          codeSplitting: {
            groups: [
              { name: 'start', tags: ['$initial'] },
              { name: languageOf, debugName: 'languages' },
            ],
          },
        },
      },
    },
    plugins: [licenseWorkersAndAssets()],
    worker: { format: 'es', plugins: () => [noteWorkerModules()] },
  },
})
