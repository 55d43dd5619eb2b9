// Seeded damage to text and to JSON.

import type { Rng } from '../../src/shared/engine'

const NUMBERS = [-3, -2, -1, 0, 1, 2, 3, 4, 7, 9, 10, 15, 19, 20, 21, 29, 30, 39, 40, 100, 1000, 1024, 0.5]
const EXTREMES = [2 ** 30, 2 ** 31, 2 ** 32, 21_600_000, 2_160_000_000, Number.MAX_SAFE_INTEGER, 1e300]
const WORDS = [
  '',
  'I',
  'T',
  'full',
  'off',
  'beat',
  'any',
  'ticks',
  'garbage',
  'bucket',
  '1024',
  'versus',
  '__proto__',
  '<b>',
]
const VALUES = [...NUMBERS, ...EXTREMES, ...WORDS, null, true, false, [], {}, [[]], [3, 4], { shape: 'I' }]
const LETTERS = Array.from('{}[]",:\\/*-.e0129 \n\0#IOTlrxhLUß“😀')

export const pick = <T>(rng: Rng, items: readonly T[]): T => items[rng.below(items.length)]!

export function mutateText(text: string, rng: Rng): string {
  const at = rng.below(text.length + 1)
  const end = at + 1 + rng.below(rng.below(2) ? 2 : 60)
  return pick(rng, [
    () => text.slice(0, at),
    () => text.slice(0, at) + text.slice(end),
    () => text.slice(0, end) + text.slice(at),
    () => text.slice(0, at) + pick(rng, LETTERS) + text.slice(at),
    () => text.slice(0, at) + pick(rng, LETTERS) + text.slice(at + 1),
  ])()
}

type Place = [holder: Record<string, unknown>, key: string]

function placesIn(value: unknown, places: Place[] = []): Place[] {
  if (typeof value !== 'object' || value === null) return places
  for (const [key, entry] of Object.entries(value)) {
    places.push([value as Place[0], key])
    placesIn(entry, places)
  }
  return places
}

/** Leaves the JSON sound, so that the mutation gets past the parser to the checks behind it. */
function mutateData(text: string, rng: Rng): string {
  const data: unknown = JSON.parse(text)
  const places = placesIn(data)
  for (let left = 1 + rng.below(3); left > 0; left--) {
    const [holder, key] = pick(rng, places)
    const [otherHolder, otherKey] = pick(rng, places)
    const old = holder[key]
    const similar = (): unknown => {
      if (typeof old === 'number') return pick(rng, rng.below(4) ? NUMBERS : EXTREMES)
      if (typeof old === 'string') return mutateText(old, rng)
      return Array.isArray(old) ? [...old, ...old] : !old
    }
    const value = pick(rng, [similar, similar, () => pick(rng, VALUES), () => otherHolder[otherKey], () => {}])()
    holder[key] = structuredClone(value)
  }
  return JSON.stringify(data)
}

export const mutateJson = (text: string, rng: Rng): string => (rng.below(3) ? mutateData : mutateText)(text, rng)
