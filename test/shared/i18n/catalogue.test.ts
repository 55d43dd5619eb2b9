import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test } from 'vitest'
import { CATALOGUE } from '../../../src/shared/i18n/catalogue'
import { say } from '../../../src/shared/i18n/say'
import shared from '../../../src/shared/i18n/words/en.json'
import { readSource, readWords, SOURCE_PATHS } from '../../support/words'

test('the catalogue holds every file’s messages, and no id is given twice', () => {
  const ids = readWords('en').flatMap(([, text]) => Array.from(text.matchAll(/^ {2}"([^"]+)":/gm), ([, id]) => id))
  expect(ids.toSorted()).toEqual(Object.keys(CATALOGUE).toSorted())
})

test('main names no message that only the page loads', () => {
  const code = SOURCE_PATHS.filter((path) => /^(main|shared\/(?!learn|ai)).*\.ts$/.test(path))
    .map(readSource)
    .join()
  const starts = Array.from(code.matchAll(/`(\w+\.[\w.-]*)\$\{/g), ([, start]) => start)
  const isNamed = (id) => code.includes(`'${id}'`) || starts.some((start) => id.startsWith(start))
  expect(Object.keys(CATALOGUE).filter((id) => !(id in shared) && isNamed(id))).toEqual([])
})

test('every message is sound ICU, and one without values reads the same unformatted', () => {
  for (const [id, text] of Object.entries(CATALOGUE)) {
    const format = new IntlMessageFormat(text, 'en')
    if (format.getAst().every(({ type }) => type === 0)) expect(format.format(), id).toBe(text)
  }
})

test('a value is never read as markup or as a placeholder', () => {
  const level = String.raw`<b>{level}</b> '# \u0041`
  expect(say('variant.marathon.from', { level })).toBe(`Marathon from level ${level}`)
})
