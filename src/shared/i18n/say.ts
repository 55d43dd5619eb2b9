// Turns a message's id and values into words. The first use of an Intl formatter costs about 25 ms. Only messages with
// values need one, so none of those is used before the first paint.

import { type Formatters, IntlMessageFormat } from 'intl-messageformat'
import { CATALOGUE, type MessageId } from './catalogue'
import { cachePerLocale, translation } from './translation'

export type { MessageId }
export type Values = Readonly<Record<string, string | number | boolean | null>>

const formats = cachePerLocale(() => new Map<MessageId, IntlMessageFormat>())
const messageText = (id: MessageId): string => translation().messages[id] ?? CATALOGUE[id]

/** Makes one formatter for each set of options, because making them is slow. */
function cacheByOptions<Options, T>(make: (options: Options) => T): (locales: unknown, options?: Options) => T {
  const cache = new Map<string, T>()
  return (_, options = {} as Options) => {
    const key = JSON.stringify(options)
    if (!cache.has(key)) cache.set(key, make(options))
    return cache.get(key)!
  }
}

/** Plurals follow the language, while numbers and dates follow the region. */
const formatters = cachePerLocale((locale): Formatters => ({
  getPluralRules: cacheByOptions(
    (options: Intl.PluralRulesOptions) => new Intl.PluralRules(translation().language, options),
  ),
  getNumberFormat: cacheByOptions((options) => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions)),
  getDateTimeFormat: cacheByOptions((options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options)),
}))

function messageFormat(id: MessageId): IntlMessageFormat {
  if (!formats().has(id)) {
    formats().set(id, new IntlMessageFormat(messageText(id), translation().language, {}, { formatters: formatters() }))
  }
  return formats().get(id)!
}

export function isMessageId(id: string): id is MessageId {
  return Object.hasOwn(CATALOGUE, id)
}

/** The blocks of the scripts that are written from right to left, and the marks that set a direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u200F\u202A-\u202E\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u

/** Wraps right-to-left text, such as a player's or a file's name, so that it cannot reorder the sentence around it. */
function isolateText<Value>(values: Readonly<Record<string, Value>>): Record<string, Value | string> {
  const isolate = (value: Value): Value | string =>
    typeof value === 'string' && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, isolate(value)]))
}

export function say(id: MessageId, values?: Values): string {
  return values ? String(messageFormat(id).format(isolateText(values))) : messageText(id)
}

/** For a message with tags, such as `<b>…</b>`. The value named like a tag is a function that wraps the tag's content. */
export function sayMarked<Part>(
  id: MessageId,
  values: Readonly<Record<string, Values[string] | ((parts: (string | Part)[]) => Part)>>,
): string | Part | (string | Part)[] {
  return messageFormat(id).format<Part>(isolateText(values))
}

/** Joins sentences as the language does, and leaves out the empty ones. */
export function joinSentences(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(['ja', 'zh-CN'].includes(translation().language) ? '' : ' ')
}
