// Finds text that is cut off, and lists all text so that untranslated words can be found.

import type { Page } from '@playwright/test'

/** Text that is cut off by a box or by the window. Scrolling down to it is fine; scrolling sideways is not. */
export function clippedText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = 1.5
    const clipped: string[] = []
    const walker = document.createTreeWalker(
      document.querySelector('dialog[open]') ?? document.body,
      NodeFilter.SHOW_TEXT,
    )
    for (let node; (node = walker.nextNode());) {
      const owner = node.parentElement!
      if (
        !/\p{L}/u.test(node.textContent!) ||
        owner.closest('.unseen, option') ||
        !owner.checkVisibility({ visibilityProperty: true })
      )
        continue
      const range = new Range()
      range.selectNode(node)
      const text = range.getBoundingClientRect()
      // A line's box is taller than its letters.
      const lead = parseFloat(getComputedStyle(owner).fontSize) * 0.3
      let scrolls = false
      for (let box: Element | null = owner; box; box = box.parentElement) {
        const { overflowX, overflowY, contain, textOverflow } = getComputedStyle(box)
        // A file's name can be of any length, so it may end in an ellipsis.
        if (textOverflow === 'ellipsis' && node.textContent!.endsWith('.tilefall')) break
        const isWindow = box === document.documentElement
        // Text that spills out of a button is not cut off, but it counts as a fault too.
        const cuts = isWindow || /strict|paint/.test(contain) || box.matches('button')
        const edge = isWindow ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect()
        scrolls ||= overflowY === 'auto' || overflowY === 'scroll'
        const isTooWide = text.left < edge.left - SLACK || text.right > edge.right + SLACK
        const isTooTall = !scrolls && (text.top + lead < edge.top - SLACK || text.bottom - lead > edge.bottom + SLACK)
        if (!((cuts || overflowX !== 'visible') && isTooWide) && !((cuts || overflowY !== 'visible') && isTooTall))
          continue
        clipped.push(`“${node.textContent}” by ${box.localName}.${box.className}`)
        break
      }
    }
    return clipped
  })
}

/** Every text, label and tooltip, those for screen readers too. */
export function allText(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.body.querySelectorAll('*')].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...['aria-label', 'aria-valuetext', 'title', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []),
    ]),
  )
}
