// The 1024 coach's weights, for a worker. Each file is fetched when it is first needed.

import { type Models, type Network, networkFor, People, readNetwork } from '../../../../shared/ai/merge'
import type { MergeRules } from '../../../../shared/engine'

const WEIGHTS = import.meta.glob<string>('../../../../shared/ai/merge/weights/*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
})
const networks = new Map<string, Network>()
let people: People | undefined

async function fetchWeights(name: string): Promise<ArrayBuffer> {
  return (await fetch(WEIGHTS[`../../../../shared/ai/merge/weights/${name}.bin`]!)).arrayBuffer()
}

export async function loadNetwork(rules: MergeRules): Promise<Network | null> {
  const name = networkFor(rules)
  if (name === null) return null
  if (!networks.has(name)) networks.set(name, readNetwork(name, await fetchWeights(name)))
  return networks.get(name)!
}

export async function loadModels(rules: MergeRules): Promise<Models> {
  people ??= new People(await fetchWeights('people'))
  return { people, network: await loadNetwork(rules) }
}
