import { describe, expect, test } from 'vitest'
import { LANGUAGE_IDS } from '../../../src/shared/i18n/languages'
import { missingPlurals, listPlaceholders } from '../../support/icu'
import { readWords } from '../../support/words'

function catalogueOf(language: string): Record<string, string> {
  const files = readWords(language).map(([name, json]) =>
    Object.entries(JSON.parse(json)).map(([id, text]) => [`${name} ${id}`, text]),
  )
  return Object.fromEntries(files.flat())
}

const ENGLISH = catalogueOf('en')
const each = <T>(catalogue: Record<string, string>, look: (text: string) => T) =>
  Object.fromEntries(Object.entries(catalogue).map(([id, text]) => [id, look(text)]))

describe.each(LANGUAGE_IDS)('the catalogue of %s', (language) => {
  test('has every message and no other, each with the placeholders of the English', () => {
    expect(each(catalogueOf(language), listPlaceholders)).toEqual(each(ENGLISH, listPlaceholders))
  })

  test('has no empty message, and no plural that lacks a form', () => {
    const faulty = Object.entries(catalogueOf(language)).filter(
      ([, text]) => !text.trim() || missingPlurals(text, language).length > 0,
    )
    expect(faulty).toEqual([])
  })

  test('gives each menu a key of its own', () => {
    const keys = Object.entries(catalogueOf(language)).flatMap(
      ([id, text]) => (id.includes(' menu.') && /&(.)/.exec(text)?.[1]?.toLowerCase()) || [],
    )
    expect([keys.length > 5, new Set(keys).size]).toEqual([true, keys.length])
  })
})

test('a placeholder that is renamed, dropped or robbed of a case is noticed, and other plural forms are not', () => {
  const source = listPlaceholders('{n, plural, one {# <b>row</b>} other {# rows}} {way, select, up {up} other {down}}')
  expect(listPlaceholders('{way, select, up {上} other {下}}<b>{n, number}</b>')).toEqual(source)
  expect(listPlaceholders('{way, select, oben {a} other {b}}<b>{n}</b>')).not.toEqual(source)
  expect(listPlaceholders('{way, select, up {a} other {b}}<b>{m}</b>')).not.toEqual(source)
  expect(missingPlurals('{n, plural, one {a} other {b}}', 'ru')).toEqual(['many', 'few'])
})
