// Undoes what chat programs, mail and address bars do to text on its way.

const INVISIBLE = /\p{Cf}/gu
const FULL_WIDTH = /[\uFF01-\uFF5E]/g
const ODD_SPACE = /[^\S\t\n]/g
const QUOTE_MARKS = /^ *(?:> ?)+/gm
/** With the name of a language, where that stands alone after it. */
const CODE_MARKS = /```[a-z]+$|`+/gm

/** Plain characters and line ends, out of any quotation or block of code. */
export function plainText(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(ODD_SPACE, ' ')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(QUOTE_MARKS, '')
    .replace(CODE_MARKS, ' ')
}

const character = (code: string, radix: number): string => String.fromCharCode(parseInt(code, radix))

/** Without the escapes of links (however often a link was wrapped in another), web pages, JSON and Markdown. */
export function unescaped(text: string): string {
  return text
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => character(hex, 16))
    .replace(/&#(x?)([\da-f]{2,3});/gi, (_, isHex: string, code: string) => character(code, isHex ? 16 : 10))
    .replace(/\\([/+?@_])/g, '$1')
}
