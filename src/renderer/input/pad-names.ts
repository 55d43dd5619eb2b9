import { isMessageId, say } from '../../shared/i18n/say'

export function padLabel(input: string): string {
  const id = `pad.${input}`
  if (isMessageId(id)) return say(id)
  const [, kind, index, end = ''] = /^(button|axis)(\d+)(\w+)?$/.exec(input) ?? []
  if (kind === undefined) return input
  return say(kind === 'axis' ? 'pad.numberedAxis' : 'pad.numberedButton', { number: Number(index) + 1, end })
}
