// Writes a game as JSON that a person can read, with one row of a board on each line.

import { FORMAT, toFileContent } from './file-content'
import { fitsFormat1 } from './format-1'
import type { Game } from './game'

export const EXTENSION = 'tilefall'

const ROW_LISTS = new Set(['board', 'field', 'opening'])

function layOut(value: unknown, key: string, indent: string): string {
  const inner = `${indent}  `
  const block = (lines: string[]): string => `\n${inner}${lines.join(`,\n${inner}`)}\n${indent}`
  if (Array.isArray(value) && ROW_LISTS.has(key) && value.length > 0)
    return `[${block(value.map((row) => JSON.stringify(row)))}]`
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return JSON.stringify(value)
  return `{${block(Object.entries(value).map(([name, entry]) => `"${name}": ${layOut(entry, name, inner)}`))}}`
}

export function writeGame(game: Game): string {
  const content = toFileContent(game)
  return `${layOut({ ...content, format: fitsFormat1(content) ? 1 : FORMAT }, '', '')}\n`
}
