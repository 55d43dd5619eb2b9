// Lets a test find elements by their English text while the app is in another language.

import '../../../src/renderer/app/words'
import { CATALOGUE } from '../../../src/shared/i18n/catalogue'

const escaped = (text: string) => text.trim().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
const longestLiteral = (message: string) => message.split(/{[^{}]*}|[{}]/).toSorted((a, b) => b.length - a.length)[0]!

/** Returns a pattern for the translations of some English text. With `isWhole`, it must be the whole message. */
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
