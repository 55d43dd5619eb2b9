// The worker in which the computer plans its moves.

import { expose } from 'comlink'
import { getSkill } from '../../../../shared/ai/versus/levels'
import { choosePlan } from '../../../../shared/ai/versus/plan'
import type { VersusView } from '../../../../shared/ai/versus/view'
import type { Opponent } from '../../../../shared/engine'
import type { Key } from '../../../../shared/engine/placements'

const api = {
  wake(): void {},
  plan: (view: VersusView, opponent: Opponent, seed: number): readonly Key[] =>
    choosePlan(view, getSkill(opponent), seed)?.keys ?? [],
}

export type ComputerApi = typeof api
expose(api)
