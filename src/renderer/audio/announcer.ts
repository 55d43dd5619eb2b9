import { joinSentences } from '../../shared/i18n/say'
import { byId, el } from '../platform/dom'

const LINES_KEPT = 4
const FOCUS_SETTLES_MS = 500

let waiting: string[] | undefined

/** Says something to a screen reader. Each line is a new node, so that the same words twice are heard twice. */
export function announce(text: string): void {
  if (!text) return
  if (waiting) return void waiting.push(text)
  const log = byId('announcer')
  log.append(el('p', {}, text))
  if (log.children.length > LINES_KEPT) log.firstChild?.remove()
}

/**
 * For when the focus is moving, at which a screen reader drops what it has yet to say. All that is announced until
 * then goes out as one line, since lines that come together are read in any order.
 */
export function announceAfterFocus(text: string): void {
  if (waiting) return announce(text)
  const texts = (waiting = [text])
  setTimeout(() => {
    waiting = undefined
    announce(joinSentences(texts))
  }, FOCUS_SETTLES_MS)
}
