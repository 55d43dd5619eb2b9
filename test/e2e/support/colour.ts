import type { Page } from '@playwright/test'

export type Rgb = readonly [number, number, number]

/** The linear sRGB that each of these CSS colours comes to on screen, on an element with the given attributes. */
export async function coloursOf(page: Page, attributes: Record<string, string>, colours: string[]): Promise<Rgb[]> {
  const pixels = await page.evaluate(
    ([given, wanted]) => {
      const probe = document.body.appendChild(document.createElement('div'))
      for (const [name, value] of Object.entries(given)) probe.setAttribute(name, value)
      const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
      const read = wanted.map((colour) => {
        probe.style.color = colour
        canvas.fillStyle = getComputedStyle(probe).color
        canvas.fillRect(0, 0, 1, 1)
        return [...canvas.getImageData(0, 0, 1, 1).data]
      })
      probe.remove()
      return read
    },
    [attributes, colours] as const,
  )
  const linear = (byte = 0) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4)
  return pixels.map(([r, g, b]) => [linear(r), linear(g), linear(b)])
}

const luminance = ([r, g, b]: Rgb) => 0.2126 * r + 0.7152 * g + 0.0722 * b

/** WCAG's ratio. */
export function contrast(a: Rgb, b: Rgb): number {
  const [dark, light] = [luminance(a), luminance(b)].sort((x, y) => x - y)
  return (light! + 0.05) / (dark! + 0.05)
}

/** CIE L*, from 0 to 100: what is left of a colour in greyscale. */
export const greyOf = (colour: Rgb) => 116 * Math.cbrt(luminance(colour)) - 16

function oklab([r, g, b]: Rgb): number[] {
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b)
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b)
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b)
  return [
    0.2105 * l + 0.7936 * m - 0.0041 * s,
    1.978 * l - 2.4286 * m + 0.4506 * s,
    0.0259 * l + 0.7828 * m - 0.8087 * s,
  ]
}

/** In OKLab, where about 0.02 is just noticeable. */
export function distance(a: Rgb, b: Rgb): number {
  const other = oklab(b)
  return Math.hypot(...oklab(a).map((value, axis) => value - other[axis]!))
}
