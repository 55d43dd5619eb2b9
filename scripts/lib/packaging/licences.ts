// Vite's `build.license` lists the packages in a build's own chunks. A worker is built apart and a font is an asset,
// so it would miss both: these plugins show it them as one more chunk.

import { resolve } from 'node:path'
import type { Plugin, Rolldown } from 'vite'

const workerModules: string[] = []

export const noteWorkerModules = (): Plugin => ({
  name: 'note-worker-modules',
  renderChunk: (_code, { moduleIds }) => void workerModules.push(...moduleIds),
})

export const licenseWorkersAndAssets = (): Plugin => ({
  name: 'license-workers-and-assets',
  configResolved({ plugins, root }) {
    const licence = plugins.find(({ name }) => name === 'vite:license')
    const list = licence?.generateBundle
    if (!licence || typeof list !== 'function') throw new Error('Vite’s licence plugin is not where it used to be.')
    licence.generateBundle = function (options, bundle, isWrite) {
      const assets = Object.values(bundle).flatMap((file) => (file.type === 'asset' ? file.originalFileNames : []))
      const moduleIds = [...workerModules, ...assets.map((path) => resolve(root, path))]
      const unseen = { type: 'chunk', moduleIds } as Rolldown.OutputChunk
      return list.call(this, options, { ...bundle, unseen }, isWrite)
    }
  },
})
