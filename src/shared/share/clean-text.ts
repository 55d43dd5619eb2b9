// Undoes the changes that chat programs, mail and address bars make to text.

import { decodeXML } from 'entities/decode'

const INVISIBLE = /\p{Cf}/gu
const FULL_WIDTH = /[\uFF01-\uFF5E]/g
const ODD_SPACE = /[^\S\t\n]/g
const QUOTE_MARKS = /^ *(?:> ?)+/gm
/** Backticks, and the name of a language after an opening fence. */
const CODE_MARKS = /```[a-z]+$|`+/gm

/** Normalises characters and line ends, and removes the marks of quotations and code blocks. */
export function cleanText(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(ODD_SPACE, ' ')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(QUOTE_MARKS, '')
    .replace(CODE_MARKS, ' ')
}

/** Anything that could be one link. Brackets end it, so that a "100%" in its label does not stop it being decoded. */
const LINK = /[^\s<>()[\]|"]+/g
const MAX_WRAPPINGS = 4

/** A link that was wrapped in another link is encoded once for each. */
function decodeLink(link: string): string {
  let decoded = link
  try {
    for (let round = 0; round < MAX_WRAPPINGS && decoded.includes('%'); round++) decoded = decodeURIComponent(decoded)
  } catch {
    // The percent signs that are left are ordinary text.
  }
  return decoded
}

/** Removes the escapes of links, web pages, JSON and Markdown. */
export function removeEscapes(text: string): string {
  return decodeXML(text.replace(LINK, decodeLink)).replace(/\\([/+?@_])/g, '$1')
}
