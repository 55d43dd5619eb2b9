import { expect, onTestFinished, test } from 'vitest'
import { formatCount, formatTime } from '../../../src/shared/i18n/format'
import { chooseLanguage, chooseLocale } from '../../../src/shared/i18n/languages'
import { say } from '../../../src/shared/i18n/say'
import { setTranslation, type Translation, translation } from '../../../src/shared/i18n/translation'

function useTranslation(changes: Partial<Translation>): void {
  const before = translation()
  onTestFinished(() => setTranslation(before))
  setTranslation({ ...before, ...changes })
}

test.each([
  [['', 'de_AT.UTF-8', 'en'], 'de'],
  [['de-DE@euro'], 'de'],
  [['JA', 'de'], 'ja'],
  [['', 'nl-NL', 'fr-CA'], 'fr'],
  [['pt-PT'], 'pt-BR'],
  [['es-419'], 'es'],
  [['zh-Hans-CN'], 'zh-CN'],
  [['zh-TW'], 'zh-CN'],
  [['', 'c', 'not a tag'], 'en'],
])('a system that prefers %j gets the language %s', (tags, language) => {
  expect(chooseLanguage(tags)).toBe(language)
})

test.each([
  [['', 'de-CH'], /^1['’]234['’]567 1:05\.32$/],
  [['', 'en-IN'], /^12,34,567 1:05\.32$/],
  [['de', 'en-US'], /^1\.234\.567 1:05,32$/],
  [['', 'de-DE@euro'], /^1\.234\.567 1:05,32$/],
  [['', 'en-US@calendar=iso8601;rg=dezzzz'], /^1\.234\.567 1:05,32$/],
  [['', 'en-US@posix'], /^1,234,567 1:05\.32$/],
  [['', 'ar-EG'], /^1,234,567 1:05\.32$/],
  [['', 'c'], /^1,234,567 1:05\.32$/],
])('with the locales %j, a number and a time look like %s', (tags, shown) => {
  useTranslation({ locale: chooseLocale(tags) })
  expect(`${formatCount(1_234_567)} ${formatTime(65_329, 2)}`).toMatch(shown)
})

test.each([
  ['en-US', /^1024 · 1,021 points · Mar 1 9:05\sPM$/],
  // Russian would use the singular for 1021.
  ['ru-RU', /^1024 · 1\s021 points · 1 мар\. 21:05$/],
])('an English message has English plurals, and the numbers and dates of %s', (locale, shown) => {
  useTranslation({ locale })
  const playedAt = new Date(2026, 2, 1, 21, 5).getTime()
  expect(say('menu.recent-game', { variant: '1024', score: 1021, playedAt })).toMatch(shown)
})
