// The language in use in this process. Main chooses it and loads its messages, and hands them to the page.

import type { MessageId } from './catalogue'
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

/** Calls `make` on first use, and again after the language or the locale has changed. */
export function cachePerLocale<T>(make: (locale: string) => T): () => T {
  let made: { from: Translation; value: T } | undefined
  return () => {
    if (made?.from !== current) made = { from: current, value: make(current.locale) }
    return made.value
  }
}
