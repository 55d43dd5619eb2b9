// Records are stored under a variant's key, which is the same in every language. A key is a kind followed by values,
// as in "marathon.from level=5". The kind begins with the variant in the menu that it is based on.

import type { MessageId } from '../i18n/catalogue'
import { isMessageId, say } from '../i18n/say'

/** Text that a player typed, as a value in a key. */
export function textValue(text: string): string {
  return `"${text.replace(/[%= ]/g, (sign) => encodeURIComponent(sign))}"`
}

/** A message, as a value in a key. It is put into words only when the variant is named. */
export function messageValue(id: MessageId): string {
  return `@${id}`
}

export function decodeValue(text: string): string | number {
  const id = text.slice(1)
  if (text.startsWith('@') && isMessageId(id)) return say(id)
  if (text.startsWith('"')) return text.slice(1, -1).replace(/%(25|3D|20)/g, (escape) => decodeURIComponent(escape))
  return /^\d+$/.test(text) ? Number(text) : text
}

export function makeVariantKey(kind: string, values: Readonly<Record<string, number | string>> = {}): string {
  return [kind, ...Object.entries(values).map(([name, value]) => `${name}=${value}`)].join(' ')
}

/** The values are left as the key has them. */
export function parseVariantKey(key: string): { kind: string; values: Partial<Record<string, string>> } {
  const [kind = '', ...pairs] = key.split(' ')
  return { kind, values: Object.fromEntries(pairs.map((pair) => pair.split('='))) }
}

export function baseVariant(key: string): string {
  return key.split(/[. ]/, 1)[0]!
}

/** What players call it. A key from a later release is shown as it is. */
export function variantName(key: string): string {
  const { kind, values: encoded } = parseVariantKey(key)
  const id = `variant.${kind}`
  if (!isMessageId(id)) return key
  const values = Object.entries(encoded).map(([name, value]) => [name, decodeValue(value ?? '')])
  return say(id, values.length > 0 ? Object.fromEntries(values) : undefined)
}
