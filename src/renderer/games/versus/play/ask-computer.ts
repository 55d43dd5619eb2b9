import { createWorkerClient } from '../../../platform/worker'
import type { ComputerApi } from './computer-worker'

export const ask = createWorkerClient<ComputerApi>(
  () => new Worker(new URL('./computer-worker.ts', import.meta.url), { type: 'module' }),
)
