// The language in use in this process. Main chooses it, and each process loads the messages that it needs.

import { joinMessages, type MessageId } from './catalogue'
import type { Language } from './languages'

export interface Translation {
  readonly language: Language
  /** Numbers and dates are formatted for this. It follows the system's regional settings, whatever the language. */
  readonly locale: string
  /** None for English, which is built in. */
  readonly messages: Readonly<Partial<Record<MessageId, string>>>
}

let current: Translation = { language: 'en', locale: 'en-GB', messages: {} }

export function translation(): Translation {
  return current
}

export function setTranslation(chosen: Translation): void {
  current = chosen
}

/** Loads one language from the files that `import.meta.glob` found. */
export async function loadMessages(
  files: Readonly<Record<string, () => Promise<Translation['messages']>>>,
  language: Language,
): Promise<Translation['messages']> {
  const wanted = Object.entries(files).filter(([path]) => path.endsWith(`/${language}.json`))
  return joinMessages(await Promise.all(wanted.map(([, load]) => load())))
}

/** Calls `make` on first use, and again after the language or the locale has changed. */
export function cachePerLocale<T>(make: (locale: string) => T): () => T {
  let made: { from: Translation; value: T } | undefined
  return () => {
    if (made?.from !== current) made = { from: current, value: make(current.locale) }
    return made.value
  }
}
