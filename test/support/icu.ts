// Looking into ICU messages, to compare a translation with its source and to make a pseudo-language.

import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser'
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js'

function* elementsIn(elements: MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element
    if ('children' in element) yield* elementsIn(element.children)
    if ('options' in element) for (const { value } of Object.values(element.options)) yield* elementsIn(value)
  }
}

/** Lists what the code passes to a message: its values, its tags, and the cases of its selects. */
export function listPlaceholders(message: string): string[] {
  const found = [...elementsIn(parse(message))].flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return []
    if (element.type === TYPE.tag) return `<${element.value}>`
    const cases = 'options' in element ? Object.keys(element.options) : []
    const needed = element.type === TYPE.select ? cases.filter((name) => name !== 'other') : []
    return [element.value, ...needed.map((name) => `${element.value}: ${name}`)]
  })
  return [...new Set(found)].toSorted()
}

/** The plural forms that a message leaves out, among those that a language gives whole numbers below a thousand. */
export function missingPlurals(message: string, language: string): string[] {
  return [...elementsIn(parse(message))].flatMap((element) => {
    // A plural with only exact cases is a choice, not a count.
    if (element.type !== TYPE.plural || !('one' in element.options)) return []
    const rules = new Intl.PluralRules(language, { type: element.pluralType })
    const forms = new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)))
    return [...forms].filter((form) => !(form in element.options))
  })
}

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ACCENTED = 'åþçðéƒĝĥîĵķļɱñöṗǫŕšţûṽŵẋýžÅÞÇÐÉƑĜĤÎĴĶĻṀÑÖṖǪŔŠŢÛṼŴẊÝŽ'

/** No plain letter is left, and with every vowel doubled the words are about a third longer. */
export function pseudoTranslate(message: string): string {
  const elements = parse(message)
  for (const element of elementsIn(elements)) {
    if (element.type !== TYPE.literal) continue
    element.value = element.value
      .replace(/[aeiou]/gi, '$&$&')
      .replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]!)
  }
  return printAST(elements)
}
