// The strong player's two networks: which rules each is for, and their files.

import { MERGE_VARIANTS, type MergeRules } from '../../../engine'
import { LifespanNetwork, TOP_KNOWN_RANK, TUPLES } from './lifespan'
import { RiskNetwork } from './risk'
import { decodeWeights, encodeWeights, listPlaces } from './weights'

export type Network = LifespanNetwork | RiskNetwork
/** The base name of a network's file. */
export type NetworkName = '4x4' | '5x5'

/** Every game on 4×4 has one. On 5×5 the rules must be the variant's, apart from the opening and a doubling of all tiles. */
export function networkFor(rules: MergeRules): NetworkName | null {
  if (rules.size === 4) return '4x4'
  const known: MergeRules = MERGE_VARIANTS['2048-5x5']
  const isKnown =
    known.size === rules.size &&
    known.goal / known.smallest === rules.goal / rules.smallest &&
    known.largerPercent === rules.largerPercent &&
    known.blockedMoveAddsTile === rules.blockedMoveAddsTile
  return isKnown ? '5x5' : null
}

const storedPlaces = (network: Network): Int32Array | undefined =>
  network instanceof LifespanNetwork ? listPlaces(TUPLES, 5, TOP_KNOWN_RANK + 1) : undefined

export function readNetwork(name: '4x4', bytes: ArrayBuffer): LifespanNetwork
export function readNetwork(name: NetworkName, bytes: ArrayBuffer): Network
export function readNetwork(name: NetworkName, bytes: ArrayBuffer): Network {
  const network = name === '4x4' ? new LifespanNetwork() : new RiskNetwork()
  decodeWeights(bytes, network.weights, storedPlaces(network))
  return network
}

export function writeNetwork(network: Network): ArrayBuffer {
  return encodeWeights(network.weights, storedPlaces(network))
}
