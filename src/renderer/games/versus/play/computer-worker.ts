// The computer's thread.

import { expose } from 'comlink'
import { SKILLS } from '../../../../shared/ai/versus/levels'
import { choosePlan } from '../../../../shared/ai/versus/plan'
import type { VersusView } from '../../../../shared/ai/versus/view'
import type { ComputerLevel } from '../../../../shared/engine'
import type { Key } from '../../../../shared/engine/placements'

const api = {
  wake(): void {},
  plan: (view: VersusView, level: ComputerLevel, seed: number): readonly Key[] =>
    choosePlan(view, SKILLS[level], seed)?.keys ?? [],
}

export type ComputerApi = typeof api
expose(api)
