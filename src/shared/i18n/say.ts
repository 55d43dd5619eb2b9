// Turns a message's id and values into words. The first use of Intl costs about 25 ms, and a message with values
// makes it, so the way to the first paint says only those without.

import { IntlMessageFormat } from 'intl-messageformat'
import { CATALOGUE, type MessageId } from './catalogue'
import { cachePerLocale, translation } from './translation'

export type { MessageId }
export type Values = Readonly<Record<string, string | number | boolean | null>>

const formats = cachePerLocale(() => new Map<MessageId, IntlMessageFormat>())
const messageText = (id: MessageId): string => translation().messages[id] ?? CATALOGUE[id]

function messageFormat(id: MessageId): IntlMessageFormat {
  if (!formats().has(id)) formats().set(id, new IntlMessageFormat(messageText(id), translation().locale))
  return formats().get(id)!
}

export function isMessageId(id: string): id is MessageId {
  return Object.hasOwn(CATALOGUE, id)
}

export function say(id: MessageId, values?: Values): string {
  return values ? String(messageFormat(id).format(values)) : messageText(id)
}

/** For a message with marked stretches, such as `<b>…</b>`: each tag names the function that wraps its stretch. */
export function sayMarked<Part>(
  id: MessageId,
  values: Readonly<Record<string, Values[string] | ((parts: (string | Part)[]) => Part)>>,
): string | Part | (string | Part)[] {
  return messageFormat(id).format<Part>(values)
}

/** Whole sentences, one after another. Those that do not apply are left out. */
export function joinSentences(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(['ja', 'zh-CN'].includes(translation().language) ? '' : ' ')
}
