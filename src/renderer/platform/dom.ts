// DOM helpers for the code that does not use Preact. Text is always inserted as text.

export const IS_MAC = navigator.userAgent.includes('Macintosh')

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
  element.append(...children)
  return element
}

export function button(
  attributes: Readonly<Record<string, string>>,
  onClick: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const element = el('button', { type: 'button', ...attributes }, ...children)
  element.addEventListener('click', onClick)
  return element
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id)!
}

/** Leaves an element alone when nothing changes, so that no frame is drawn for it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text
}

export function setAttribute(element: Element, name: string, value: string | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value))
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

/** Drawing a frame takes about this long. On few cores, work done meanwhile would delay it. */
const DRAWING_MS = 7

/** For work that a key causes but that must not hold up the frame that answers it. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work, DRAWING_MS))
}

export function openDialog(): HTMLDialogElement | null {
  return document.querySelector('dialog[open]')
}

/** The open panel's own undo or redo button, if it has one. */
export function panelButton(command: 'undo' | 'redo'): HTMLButtonElement | null {
  return document.querySelector(`dialog[open] [data-command=${command}] button`)
}

export function selectedText(): string {
  return String(getSelection()).trim()
}

export const TEXT_FIELD = 'textarea, input[type=text]'

export function isTyping(): boolean {
  return document.activeElement?.matches(TEXT_FIELD) ?? false
}

const FOCUS_STEPS: Partial<Record<string, 1 | -1>> = { left: -1, up: -1, right: 1, down: 1 }

/** Moves the focus to the next or previous control in an element. Returns false if `way` is not a direction. */
export function moveFocus(within: Element, way: string): boolean {
  const by = FOCUS_STEPS[way]
  if (!by) return false
  const all = [
    ...within.querySelectorAll<HTMLElement>(
      ':is(button, input:not([role=spinbutton]), select, textarea):enabled, .scratch',
    ),
  ]
  const controls = all.filter((control) => control.checkVisibility())
  const at = controls.findIndex((control) => control === document.activeElement)
  controls.at(at < 0 ? 0 : (at + by) % controls.length)?.focus({ focusVisible: true })
  return true
}
