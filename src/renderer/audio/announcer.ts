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
 * Use this when the focus is about to move, because a screen reader then drops what it has not yet said. Everything
 * announced during the wait is joined into one line, since lines that arrive together are read in any order.
 */
export function announceAfterFocus(text: string): void {
  if (waiting) return announce(text)
  const texts = (waiting = [text])
  setTimeout(() => {
    waiting = undefined
    announce(joinSentences(texts))
  }, FOCUS_SETTLES_MS)
}
