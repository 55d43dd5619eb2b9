import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

const SOURCE = join(import.meta.dirname, '../../src')
export const SOURCE_PATHS = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).map((path) =>
  path.replaceAll('\\', '/'),
)

export const readSource = (path: string): string => readFileSync(join(SOURCE, path), 'utf8')

/** The text of each of a language's files, with its folder. */
export function readWords(language: string): [folder: string, text: string][] {
  const paths = SOURCE_PATHS.filter(
    (path) => basename(dirname(path)) === 'words' && basename(path) === `${language}.json`,
  )
  return paths.map((path) => [dirname(path), readSource(path)])
}
