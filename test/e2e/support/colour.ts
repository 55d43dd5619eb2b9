import type { Page } from '@playwright/test'

export type Rgb = readonly [number, number, number]

const linear = (byte = 0) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4)

export const parseHex = (hex: string) => [1, 3, 5].map((at) => linear(parseInt(hex.slice(at, at + 2), 16)))

/** Resolves CSS colours to linear sRGB, as they would be on an element with the given attributes. */
export async function resolveColours(
  page: Page,
  attributes: Record<string, string>,
  colours: string[],
): Promise<Rgb[]> {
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
  return pixels.map(([r, g, b]) => [linear(r), linear(g), linear(b)])
}

const luminance = ([r, g, b]: Rgb) => 0.2126 * r + 0.7152 * g + 0.0722 * b

/** WCAG's ratio. */
export function contrast(a: Rgb, b: Rgb): number {
  const [dark, light] = [luminance(a), luminance(b)].sort((x, y) => x - y)
  return (light! + 0.05) / (dark! + 0.05)
}

/** CIE L*, from 0 to 100: what is left of a colour in greyscale. */
export const lightness = (colour: Rgb) => 116 * Math.cbrt(luminance(colour)) - 16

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

// Machado, Oliveira and Fernandes (2009), at full severity.
// prettier-ignore
const SIMULATIONS = {
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
export const COLOUR_BLINDNESSES = Object.keys(SIMULATIONS)

export function asSeenWith(sight: string, [r, g, b]: Rgb): Rgb {
  return SIMULATIONS[sight].map((row) => Math.min(1, Math.max(0, row[0] * r + row[1] * g + row[2] * b)))
}
