import { byId, el } from '../platform/dom'

/** The one line under the board: how to begin, what a hint says, or autoplay's speeds. No content clears it. */
export function showCaption(...content: (Node | string)[]): void {
  const caption = byId('caption')
  if (content.length === 0 && !caption.firstChild) return
  caption.replaceChildren(...content)
  byId('advice').replaceChildren()
}

/** Shows advice under the board and in the coach's column. The window's width decides which is visible. */
export function showAdvice(text: string, keys?: readonly string[]): void {
  const advice = el('div', { class: 'advice' }, text)
  if (keys) advice.append(el('div', { class: 'strokes' }, ...keys.map((key) => el('kbd', {}, key))))
  showCaption(advice)
  byId('advice').append(advice.cloneNode(true))
}

/** Clears the line only if it still says this. */
export function clearCaptionIf(text: string): void {
  if (byId('caption').textContent === text) showCaption()
}
