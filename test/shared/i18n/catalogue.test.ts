import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test } from 'vitest'
import { CATALOGUE } from '../../../src/shared/i18n/catalogue'
import { say } from '../../../src/shared/i18n/say'

const FOLDER = join(import.meta.dirname, '../../../src/shared/i18n/en')

test('the catalogue holds every file’s messages, and no id is given twice', () => {
  const ids = readdirSync(FOLDER).flatMap((name) =>
    Array.from(readFileSync(join(FOLDER, name), 'utf8').matchAll(/^ {2}"([^"]+)":/gm), ([, id]) => id),
  )
  expect(ids.toSorted()).toEqual(Object.keys(CATALOGUE).toSorted())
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
