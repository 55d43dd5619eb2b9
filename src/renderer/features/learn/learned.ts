// What the player has done in Learn. It is loaded before the panel opens.

import { type Learned, NOTHING_LEARNED } from '../../../shared/learn/learned'
import { main } from '../../platform/bridge'

let current = NOTHING_LEARNED

export async function loadLearned(): Promise<void> {
  current = await main.request('learned')
}

export function learned(): Learned {
  return current
}

export function changeLearned(changes: Partial<Learned>): void {
  current = { ...current, ...changes }
  void main.request('storeLearned', current)
}
