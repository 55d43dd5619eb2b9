// Lets a test that is written in English find its way in another language.

import { CATALOGUE } from '../../../src/shared/i18n/catalogue'

const escaped = (text: string) => text.trim().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
const longestLiteral = (message: string) => message.split(/{[^{}]*}|[{}]/).toSorted((a, b) => b.length - a.length)[0]!

/** Gives a pattern for whatever some English words have become. `isWhole` is for the whole of a name. */
export function translator(messages: Record<string, string>) {
  return (english: string, isWhole = false): RegExp => {
    const sources = Object.entries(CATALOGUE).filter(([, text]) =>
      isWhole ? text === english : text.includes(english),
    )
    const patterns = sources.map(([id]) => escaped(id in messages ? longestLiteral(messages[id]!) : english))
    const any = patterns.filter(Boolean).join('|')
    return new RegExp(isWhole ? `^(${any})$` : any)
  }
}
