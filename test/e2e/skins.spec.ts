import { PIECE_TYPES } from '../../src/shared/engine'
import { SKIN_IDS, SKINS } from '../../src/shared/settings/skins'
import {
  asSeenWith,
  resolveColours,
  contrast,
  distance,
  lightness,
  type Rgb,
  parseHex,
  COLOUR_BLINDNESSES,
} from './support/colour'
import { expect, test } from './support/test'

const allPairs = <T>(items: T[]) => items.flatMap((one, index) => items.slice(0, index).map((other) => [one, other]))

test('in every skin and theme, text and digits are legible, and tiles and pieces differ to every eye', async ({
  launch,
}) => {
  const { page } = await launch()
  const faults: string[] = []
  for (const [skin, theme] of SKIN_IDS.flatMap((skin) => ['light', 'dark', 'contrast'].map((theme) => [skin, theme]))) {
    await page.evaluate((look) => void Object.assign(document.documentElement.dataset, look), { skin, theme })
    const atLeast = (least: number, found: number, what: string) =>
      found >= least || faults.push(`${skin}, ${theme}: ${what} is ${found.toFixed(3)}`)
    const token = async (name: string): Promise<Rgb> => (await resolveColours(page, {}, [`var(--${name})`]))[0]

    if (theme !== 'contrast') expect(await token('page')).toEqual(parseHex(SKINS[skin][theme]))
    const texts = ['ink', 'soft-ink', 'accent', 'good', 'bad'].flatMap((ink) => [
      [ink, 'page'],
      [ink, 'surface'],
    ])
    for (const [ink, ground] of [...texts, ['ink', 'hover'], ['soft-ink', 'raised'], ['on-accent', 'accent']])
      atLeast(4.5, contrast(await token(ink), await token(ground)), `${ink} on ${ground}`)

    let below = await token('well')
    for (let rank = 1; rank <= 18; rank++) {
      const [tile, ink] = await resolveColours(page, { 'data-rank': String(rank) }, ['var(--tile)', 'var(--tile-ink)'])
      atLeast(4.5, contrast(tile, ink), `digits on ${2 ** (rank - 1)}`)
      atLeast(0.08, distance(tile, below), `${2 ** (rank - 1)} from the one below`)
      below = tile
    }

    const shapes = []
    for (const shape of PIECE_TYPES)
      shapes.push({ shape, colour: (await resolveColours(page, { 'data-shape': shape }, ['var(--block)']))[0] })
    for (const [one, other] of allPairs(shapes)) {
      const pair = `${one.shape} from ${other.shape}`
      atLeast(6, Math.abs(lightness(one.colour) - lightness(other.colour)), `${pair} in greyscale`)
      for (const sight of COLOUR_BLINDNESSES)
        atLeast(0.08, distance(asSeenWith(sight, one.colour), asSeenWith(sight, other.colour)), `${pair} with ${sight}`)
    }
  }
  expect(faults).toEqual([])
})

test('a skin and a piece’s colour apply at once and are kept, and music plays only when asked for', async ({
  launch,
}) => {
  const first = await launch()
  const { panel, page } = first
  await first.keys('ArrowLeft', 'ArrowUp')
  await first.menu('preferences')
  await panel.getByRole('button', { name: 'Arcade' }).click()
  await expect(page.locator('#stage .face').first()).toHaveCSS('border-radius', '0%')
  const colour = panel.getByLabel('Colour of the T')
  await expect(colour).not.toHaveValue('#000000')
  await colour.fill('#102030')

  expect(page.workers()).toEqual([])
  const devTools = await page.context().newCDPSession(page)
  let bars = 0
  devTools.on(
    'WebAudio.audioNodeCreated',
    ({ node }) => (bars += Number(node.nodeType.startsWith('AudioBufferSource'))),
  )
  await devTools.send('WebAudio.enable')
  await panel.getByRole('switch', { name: 'Music' }).check()
  await expect.poll(() => bars).toBeGreaterThan(1)
  await panel.getByRole('switch', { name: 'Music' }).uncheck()
  await expect.poll(() => page.workers()).toEqual([])
  await first.quit()

  const app = await launch()
  await expect(app.page.locator('html')).toHaveAttribute('data-skin', 'arcade')
  expect(await resolveColours(app.page, { 'data-shape': 'T' }, ['var(--block)'])).toEqual([parseHex('#102030')])
})
