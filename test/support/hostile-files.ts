// Files made to cost a reader as much time or memory as the size limit allows.

import { MAX_FILE_MB } from '../../src/shared/games/limits'

const ROOM = MAX_FILE_MB * 2 ** 20 - 200
const filled = (piece: string): string => piece.repeat(ROOM / piece.length)

export function withLog(log: string): string {
  const position = '{"field":[]}'
  return `{"app":"tilefall","format":1,"mode":"bucket","position":${position},"history":{"start":${position},"cursor":0,"log":"${log}"}}`
}

/** Each file with the error that it must give. */
export const HOSTILE_FILES: Record<string, { text: () => string; refusal: RegExp }> = {
  'deep nesting': { text: () => `{"a":${filled('[')}`, refusal: /nested far deeper/ },
  'endless numbers': { text: () => `{"a":[${filled('0,')}0]}`, refusal: /far more entries/ },
  'endless keys': { text: () => `{${filled('"a":{},')}}`, refusal: /far more entries/ },
  'endless escapes': { text: () => `{"a":"${filled('\\n')}"}`, refusal: /backslashes/ },
  'endless comments': { text: () => `{${filled('/**/')}}`, refusal: /far more entries/ },
  'endless empty lines': { text: () => `{${filled('\n')}}`, refusal: /blank space/ },
  'endless spaces': { text: () => `{${filled(' ')}}`, refusal: /blank space/ },
  'endless commas': { text: () => `{"a":[${filled(', ')}]}`, refusal: /Line 1 cannot be read/ },
  'one endless word': { text: () => `{${filled('a')}}`, refusal: /Line 1 cannot be read/ },
  'one endless number': { text: () => `{"app":"tilefall","format":${filled('9')}}`, refusal: /“format” should be/ },
  'too many actions': { text: () => withLog(filled('l')), refusal: /a million actions/ },
  'an absurd tick count': { text: () => withLog(filled('9')), refusal: /100 hours/ },
}
