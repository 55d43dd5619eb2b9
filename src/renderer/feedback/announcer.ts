import { byId, el } from '../dom'

const LINES_KEPT = 4

/** Says something to a screen reader. Each line is a new node, so that the same words twice are heard twice. */
export function announce(text: string): void {
  if (!text) return
  const log = byId('announcer')
  log.append(el('p', {}, text))
  if (log.children.length > LINES_KEPT) log.firstChild?.remove()
}
