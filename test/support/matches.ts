// Ways to set up and play matches of Versus.

import fc from 'fast-check'
import {
  type Attack,
  type BucketInput,
  type BucketState,
  bucketRulesAt,
  INPUT,
  inputFor,
  makePair,
  type VersusPlayer,
  type Side,
  parseTokens,
  type VersusAction,
  type VersusEvent,
  versusMode,
  type VersusRules,
  type VersusState,
} from '../../src/shared/engine'
import { bucketWith } from './play'

export const PERSON: VersusPlayer = { name: '', computer: null, handicap: 0 }

export const matchRules = (changes: Partial<VersusRules> = {}): VersusRules => ({
  firstTo: 2,
  players: [PERSON, PERSON],
  ...changes,
})

export type SideScene = Parameters<typeof bucketWith>[0] & { waiting?: Attack[]; bucket?: Partial<BucketState> }

/** A round that is `ticks` old. */
export function matchWith(
  left: SideScene,
  right: SideScene = {},
  { ticks = 100, rules = matchRules() } = {},
): VersusState {
  const start = versusMode.start(rules, 1)
  const sides = makePair((side) => {
    const { waiting = [], bucket, ...scene } = side === 0 ? left : right
    const dealt = bucketWith({ ...scene, rules: bucketRulesAt(ticks, rules.players[side]) })
    return { ...start.sides[side], waiting, bucket: { ...dealt, ticks, ...bucket } }
  })
  return { ...start, ticks, sides }
}

/** A bucket's log, such as "30llcx", as one side's actions. */
export const by = (side: Side, log: string): VersusAction[] =>
  parseTokens(log).map((token) => (typeof token === 'number' ? token : inputFor(side, token as BucketInput)))

export function playMatch(from: VersusState, ...actions: (VersusAction | VersusAction[])[]) {
  let state = from
  const events: VersusEvent[] = []
  for (const action of actions.flat()) {
    const step = versusMode.step(state, action)
    state = step.state
    events.push(...step.events)
  }
  return { state, events }
}

const anyInputs = fc.array(fc.constantFrom(...Object.values(INPUT), INPUT.drop), { maxLength: 4 })

/** What each player does between one wait and the next. */
export const anyMoments = fc.array(
  fc.record({ inputs: fc.tuple(anyInputs, anyInputs), wait: fc.integer({ min: 1, max: 50 }) }),
  {
    maxLength: 80,
    size: 'max',
  },
)

const WELL = Array.from({ length: 12 }, () => '####..####')
/** Any piece in the middle clears lines here, so that random keys attack. */
export const anyTenseMatch = fc
  .constantFrom(100, 1790, 10_700, 15_000)
  .map((ticks) => matchWith({ rows: WELL, queue: 'OOOIOOO' }, { rows: WELL.slice(2), queue: 'OOOOTOO' }, { ticks }))
