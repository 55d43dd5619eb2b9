import { expect, test } from 'vitest'
import { chooseLocale } from '../../../src/shared/i18n/languages'

test.each([
  ['system', ['', 'de_AT.UTF-8', 'en'], 'de', 'de-AT'],
  ['system', ['ja', 'de'], 'ja', 'ja'],
  ['system', ['', 'nl-NL', 'fr-CA'], 'fr', 'fr-CA'],
  ['system', ['pt'], 'pt-BR', 'pt-BR'],
  ['system', ['es-419'], 'es', 'es-419'],
  ['system', ['zh-Hans-CN'], 'zh-CN', 'zh-CN'],
  ['system', ['zh-TW'], 'zh-CN', 'zh-CN'],
  ['system', ['', 'C', 'not a tag'], 'en', 'en'],
  ['ko', ['en-US'], 'ko', 'ko'],
  ['en', ['de-DE', 'en-IN'], 'en', 'en-IN'],
] as const)(
  'the choice %s on a system that wants %j is %s, with the formats of %s',
  (choice, wanted, language, locale) => {
    expect(chooseLocale(choice, wanted)).toEqual({ language, locale })
  },
)
