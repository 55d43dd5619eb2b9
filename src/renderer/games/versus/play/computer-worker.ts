// The computer's thread.

import { expose } from 'comlink'
import { SKILLS } from '../../../../shared/ai/versus/levels'
import { type Gesture, gesturesOf } from '../../../../shared/ai/versus/plans'
import { choosePlan } from '../../../../shared/ai/versus/search'
import type { VersusView } from '../../../../shared/ai/versus/view'
import type { ComputerLevel } from '../../../../shared/engine'

const api = {
  wake(): void {},
  plan: (view: VersusView, level: ComputerLevel, seed: number): Gesture[] =>
    gesturesOf(choosePlan(view, SKILLS[level], seed)),
}

export type ComputerApi = typeof api
expose(api)
