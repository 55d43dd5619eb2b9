// Building blocks for the schemas of files and messages. Each knows the refusal for a value that does not fit it.

import * as v from 'valibot'
import { InputError, type InputErrorKind } from './input-error'
import type { Values } from '../i18n/say'

export type Schema<T> = v.GenericSchema<unknown, T>

/** A schema's message can only be text, so the refusal travels in it as JSON until `checked` unpacks it. */
export function failsAs(kind: InputErrorKind, values?: Values): string {
  return JSON.stringify({ kind, values })
}

/** What someone meant who put a number in quotation marks. Anything else is left as it is. */
export function unquoteNumber(value: unknown): unknown {
  return typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value
}

/** Letter case and stray spaces make no difference to a key or a word. */
export function normalizeWord(value: unknown): unknown {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim().toLowerCase() : value
}

function preprocess<T>(tidy: (value: unknown) => unknown, schema: Schema<T>): Schema<T> {
  return v.pipe(v.unknown(), v.transform(tidy), schema)
}

export function integer(min: number, max: number): Schema<number> {
  const refusal = failsAs('expected-whole', { min, max })
  const number = v.pipe(v.number(refusal), v.integer(refusal), v.minValue(min, refusal), v.maxValue(max, refusal))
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
  const refusal = failsAs('expected-list', { max })
  return v.pipe(v.array(item, refusal), v.maxLength(max, refusal))
}

/** An object with its keys spelled as `keys` are. A key that is already spelled so wins over one that is not. */
export function normalizeKeys(keys: readonly string[], value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  if (Object.keys(value).every((key) => keys.includes(key))) return value
  const respell = matchSpelling(keys)
  return { ...Object.fromEntries(Object.entries(value).map(([key, entry]) => [respell(key), entry])), ...value }
}

/** Keys that it does not know are passed over. */
export function objectOf<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, string>>> {
  const keys = Object.keys(entries)
  return preprocess((value) => normalizeKeys(keys, value), v.object(entries, failsAs('expected-group')))
}

const COUNT = failsAs('expected-count')
/** Stops at the largest exact number and refuses none for its size, or a game could be played into being unreadable. */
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

/** Checks a value that was found under `name`, and refuses it by naming the first thing wrong. */
export function validate<T>(schema: Schema<T>, value: unknown, name: string): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true, message: failsAs('wrong-value') })
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const key = issue.path?.map((step) => step.key).findLast((step) => typeof step === 'string')
  const place = { name, key: key ?? 'none' }
  if (issue.input === undefined) throw new InputError('key-missing', place)
  const { kind, values } = JSON.parse(issue.message) as { kind: InputErrorKind; values?: Values }
  throw new InputError(kind, { ...values, ...place })
}

/** An untrusted value's keys, or none if it is no object. */
export function asRecord(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' ? { ...value } : {}
}

export type FieldSchemas<T> = { readonly [Key in keyof T]-?: Schema<T[Key]> }

/** Reads each field by itself, so that one bad value costs no other. Also names the fields that were bad. */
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
    if (parsed.success) fields[key] = parsed.output
    else if (given[key] !== undefined) bad.push(key)
  }
  return { fields, bad }
}
