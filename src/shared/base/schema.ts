// Building blocks for the schemas of files and messages. They forgive harmless differences, such as letter
// case or a number in quotation marks, and name the cause of any other.

import * as v from 'valibot'
import { InputError, type InputErrorKind } from './input-error'
import type { Values } from '../i18n/say'

export type Schema<T> = v.GenericSchema<unknown, T>

const causes = new WeakMap<v.BaseIssue<unknown>, { kind: InputErrorKind; values?: Values }>()

/** A valibot message that also notes which `InputError` `validate` should throw for the issue. */
export function failsAs(kind: InputErrorKind, values: Values = {}): (issue: v.BaseIssue<unknown>) => string {
  return (issue) => {
    causes.set(issue, { kind, values })
    return kind
  }
}

/** Turns "12" into 12. Any other value is returned as it is. */
export function unquoteNumber(value: unknown): unknown {
  return typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value
}

/** A key or a word in small letters and without spaces around it, for comparing. */
export function normalizeWord(value: unknown): unknown {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim().toLowerCase() : value
}

function preprocess<T>(clean: (value: unknown) => unknown, schema: Schema<T>): Schema<T> {
  return v.pipe(v.unknown(), v.transform(clean), schema)
}

export function integer(min: number, max: number): Schema<number> {
  const error = failsAs('expected-whole', { min, max })
  const number = v.pipe(v.number(error), v.integer(error), v.minValue(min, error), v.maxValue(max, error))
  return preprocess(unquoteNumber, number)
}

function matchSpelling(options: readonly unknown[]): (value: unknown) => unknown {
  return (value) =>
    options.includes(value)
      ? value
      : (options.find((option) => normalizeWord(option) === normalizeWord(value)) ?? value)
}

export function oneOf<const T extends readonly (string | number)[]>(options: T): Schema<T[number]> {
  return preprocess(
    matchSpelling(options),
    v.picklist(options, failsAs('expected-one-of', { options: options.join(', ') })),
  )
}

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  max: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  const error = failsAs('expected-list', { max })
  return v.pipe(v.array(item, error), v.maxLength(max, error))
}

/** Renames an object's keys to the spelling in `keys`. If it has both "Score" and "score", the exact one wins. */
export function normalizeKeys(keys: readonly string[], value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  if (Object.keys(value).every((key) => keys.includes(key))) return value
  const respell = matchSpelling(keys)
  return { ...Object.fromEntries(Object.entries(value).map(([key, entry]) => [respell(key), entry])), ...value }
}

/** Unknown keys are ignored. */
export function objectOf<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, string>>> {
  const keys = Object.keys(entries)
  return preprocess((value) => normalizeKeys(keys, value), v.object(entries, failsAs('expected-group')))
}

const COUNT = failsAs('expected-count')
/** A huge count is capped and never refused. Otherwise playing on could make a game unreadable. */
export const count: Schema<number> = preprocess(
  unquoteNumber,
  v.pipe(v.number(COUNT), v.integer(COUNT), v.minValue(0, COUNT), v.toMaxValue(Number.MAX_SAFE_INTEGER)),
)
export const flag: Schema<boolean> = preprocess(matchSpelling([true, false]), v.boolean(failsAs('expected-flag')))
/** An id is also a file's name in the store. */
export const GAME_ID = /^[a-z0-9-]{8,40}$/
export const gameId = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.regex(GAME_ID))

export const randomState = v.pipe(
  listOf(integer(-(2 ** 31), 2 ** 31 - 1), 4),
  v.check((words) => words.length === 4 && words.some((word) => word !== 0), failsAs('expected-generator')),
)

/** Parses the value of the key `name`, or throws an `InputError` that names the first thing wrong with it. */
export function validate<T>(schema: Schema<T>, value: unknown, name: string): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true })
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const key = issue.path?.map((step) => step.key).findLast((step) => typeof step === 'string')
  const place = { name, key: key ?? 'none' }
  if (issue.input === undefined) throw new InputError('key-missing', place)
  const { kind, values } = causes.get(issue) ?? { kind: 'wrong-value' }
  throw new InputError(kind, { ...values, ...place })
}

/** An untrusted value as an object. It is empty if the value is not one. */
export function asRecord(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' ? { ...value } : {}
}

export type FieldSchemas<T> = { readonly [Key in keyof T]-?: Schema<T[Key]> }

/** Reads each field separately, so that a bad one falls back to its default alone. `bad` lists those that did. */
export function readFields<T extends object>(
  schemas: FieldSchemas<T>,
  defaults: T,
  value: unknown,
): { fields: T; bad: string[] } {
  const given = asRecord(normalizeKeys(Object.keys(schemas), value))
  const fields = { ...defaults }
  const bad: string[] = []
  for (const key of Object.keys(schemas) as (keyof T & string)[]) {
    const parsed = v.safeParse<Schema<T[typeof key]>>(schemas[key], given[key], { abortEarly: true })
    // An optional key that is left out stays out, just as when its value is bad.
    if (parsed.success && (parsed.output !== undefined || key in fields)) fields[key] = parsed.output
    else if (!parsed.success && given[key] !== undefined) bad.push(key)
  }
  return { fields, bad }
}
