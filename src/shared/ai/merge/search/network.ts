// The networks that ship, the rules that each is good for, and their files: weights as little-endian 16-bit integers.

import { MERGE_VARIANTS, type MergeRules } from '../../../engine'
import { RiskNetwork, WEIGHT_COUNT } from './risk'

export const RULES_OF_NETWORK = {
  '4x4': MERGE_VARIANTS['1024'],
  '5x5': MERGE_VARIANTS['2048-5x5'],
} as const satisfies Record<string, MergeRules>

export type NetworkName = keyof typeof RULES_OF_NETWORK
export const NETWORK_NAMES = Object.keys(RULES_OF_NETWORK) as NetworkName[]

export interface Network {
  readonly name: NetworkName
  readonly tuples: RiskNetwork
}

/** A stored weight counts in these parts of one unit of log-odds. */
const WEIGHT_SCALE = 2048

/** The opening does not matter, nor does doubling every tile. */
export function suits(name: NetworkName, rules: MergeRules): boolean {
  const known: MergeRules = RULES_OF_NETWORK[name]
  return (
    known.size === rules.size &&
    known.goal / known.smallest === rules.goal / rules.smallest &&
    known.largerPercent === rules.largerPercent &&
    known.blockedMoveAddsTile === rules.blockedMoveAddsTile
  )
}

/** The base name of the weights file that these rules need. */
export function networkFor(rules: MergeRules): NetworkName | null {
  return NETWORK_NAMES.find((name) => suits(name, rules)) ?? null
}

export function readNetwork(name: string, bytes: ArrayBuffer): Network {
  const known = NETWORK_NAMES.find((candidate) => candidate === name)
  if (!known) throw new Error(`There is no network called ${name}`)
  if (bytes.byteLength !== 2 * WEIGHT_COUNT) throw new Error(`The weights of network ${name} have the wrong length`)
  const tuples = new RiskNetwork(RULES_OF_NETWORK[known].size)
  const stored = new DataView(bytes)
  for (let i = 0; i < WEIGHT_COUNT; i++) tuples.weights[i] = stored.getInt16(2 * i, true) / WEIGHT_SCALE
  return { name: known, tuples }
}

export function writeWeights({ weights }: RiskNetwork): ArrayBuffer {
  const stored = new DataView(new ArrayBuffer(2 * WEIGHT_COUNT))
  weights.forEach((weight, i) => {
    stored.setInt16(2 * i, Math.max(-0x8000, Math.min(0x7fff, Math.round(weight * WEIGHT_SCALE))), true)
  })
  return stored.buffer
}
