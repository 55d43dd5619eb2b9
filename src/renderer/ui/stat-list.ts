import type { Stat } from '../contract/play-view'
import { el, setText } from '../platform/dom'

/** Keeps a `dl` up to date, touching only what has changed. */
export function updateStatList(list: HTMLElement, stats: readonly Stat[]): void {
  if (list.children.length !== stats.length) list.replaceChildren(...stats.map(() => el('div', {}, el('dt'), el('dd'))))
  stats.forEach((figure, index) => figure.forEach((text, part) => setText(list.children[index]!.children[part]!, text)))
}
