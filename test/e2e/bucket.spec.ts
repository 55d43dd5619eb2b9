import { join } from 'node:path'
import { decoder } from 'tetris-fumen'
import { BUCKET_VARIANTS, bucketMode, type BucketState, type BucketVariant } from '../../src/shared/engine'
import { formatTime } from '../../src/shared/i18n/format'
import { writeGameCode } from '../../src/shared/share/codes/game-code'
import { after, tidyMove } from '../support/play'
import { expect, test, typedSave } from './support/test'
import { logToKeys, readGameFile, type Tilefall } from './support/tilefall'

const T_SPIN_FUMEN = 'v115@9gwhi0DeR4whg0RpCeR4wwwhglRpBeBtxwwhilCeBt?wwJeAgWBAUAAAA'

/** Taps out a whole race. */
async function race(app: Tilefall, variant: BucketVariant, seed: number): Promise<BucketState> {
  const rules = BUCKET_VARIANTS[variant]
  await app.menu('gameCode')
  await app.panel.getByRole('textbox').fill(writeGameCode({ mode: 'bucket', rules, seed })!)
  await app.keys('Enter')
  await expect.poll(() => app.title()).toMatch(new RegExp(variant, 'i'))
  await expect(app.page.locator('.figures.major dd').last()).not.toHaveText('0:00.0')
  let state = bucketMode.start(rules, seed)
  while (state.piece) {
    const taps = tidyMove(state).toLowerCase()
    state = after(state, taps)
    await app.burst(logToKeys(taps))
  }
  await expect(app.card).toContainText('Finished in')
  expect(await app.field()).toEqual(state.field)
  return state
}

test('a Sprint and a Dig are finished, and the replay gives the same time', async ({ launch }) => {
  const app = await launch()
  const { card, panel } = app
  const { pieces } = await race(app, 'sprint', 5)
  await expect.poll(() => app.stored('bucket')?.result.ending).toBe('won')
  const time = formatTime(app.stored('bucket')!.result.winMs!, 2)
  await expect(card.getByRole('heading')).toHaveText(`Finished in ${time}`)
  await expect(app.page.locator('#best')).toHaveText(time)
  await expect(app.page.locator('.splits dd')).toHaveCount(4)

  await card.getByRole('button', { name: 'Replay' }).click()
  await panel.getByRole('combobox', { name: 'Speed' }).selectOption('16×')
  await expect(panel).toContainText(`${pieces} of ${pieces}`)
  await expect(panel.locator('.figures.major')).toContainText(time)
  await panel.getByRole('slider').fill('0')
  await panel.getByRole('slider').fill(String(pieces))
  await expect(panel.locator('.figures.major')).toContainText(time)

  const dug = await race(app, 'dig', 5)
  await app.menu('copyGame')
  await expect(app.notices).toContainText('The game is on the clipboard.')
  expect(decoder.decode(await app.clipboard()).filter((page) => page.operation)).toHaveLength(dug.pieces)
  await app.keys('F4')
  await expect.poll(() => app.field()).toHaveLength(10)
  await app.keys('p')
  await expect(card).toContainText('Paused')
  await expect(app.page.locator('#stage .stack')).toBeHidden()
})

test('Marathon falls by itself, is saved in mid-fall, opens paused, and is lost', async ({ launch, folder }) => {
  const path = join(folder, 'mid-fall.tilefall')
  const first = await launch()
  await first.menu('mode:bucket')
  const falling = first.page.locator('.piece.falling')
  const entered = await falling.getAttribute('style')
  await expect(falling).not.toHaveAttribute('style', entered!)
  await first.keys('c', 'Space', 'ArrowLeft', 'ArrowUp')
  await first.saveAs(path)
  await expect(first.card).toContainText('Paused')
  await expect(first.notices).toContainText('Saved')
  const place = await falling.getAttribute('style')
  await first.menu('mode:1024')
  await expect.poll(() => first.title()).toBe('1024 – Tilefall')
  await first.quit()

  const app = await launch()
  await app.open(path)
  await expect(app.card).toContainText('Paused')
  await expect(app.page.locator('.piece.falling')).toHaveAttribute('style', place!)
  expect(await app.field()).toEqual(readGameFile<'bucket'>(path).position.field)
  await app.keys('p')
  await expect(app.card).toHaveCount(0)
  // Far more than it takes: the late ones must start nothing.
  await app.burst(logToKeys('x'.repeat(30)))
  await expect(app.card).toContainText('The bucket is full')
  const full = await app.field()
  await app.menu('undo')
  await expect(app.card).toHaveCount(0)
  await expect(app.page.locator('#caption')).toHaveText('The clock waits for your next move.')
  await expect(app.page.locator('.piece.falling')).toBeVisible()
  expect(await app.field()).not.toEqual(full)

  // A pause and a resume are no move, so what was undone can still be redone.
  await app.menu('pause')
  await app.card.getByRole('button', { name: 'Resume' }).click()
  await expect(app.page.locator('#caption')).toHaveText('The clock waits for your next move.')
  await app.menu('redo')
  await expect.poll(() => app.field()).toEqual(full)
})

test('Marathon is won at 150 lines with its call-out, and goes on', async ({ launch, file }) => {
  const position = { field: ['#.........', '###....###'], queue: 'I', lines: 149 }
  const app = await launch(file('nearly.tilefall', typedSave('bucket', position, { levelsUp: false })))
  await app.keys('p')
  await expect(app.card).toHaveCount(0)
  await app.burst(logToKeys('xx'))
  await expect(app.card).toContainText('150 lines: you win')
  await expect(app.page.locator('#announcer')).toContainText('Single. +100.')
  await app.card.getByRole('button', { name: 'Keep going' }).click()
  await app.keys('Space')
  await expect.poll(() => app.stored('bucket')?.position.pieces).toBe(2)
})

test('a fumen starts Practice, is copied back and edited, and the trainer takes a fault back', async ({ launch }) => {
  const app = await launch()
  const { panel, page } = app
  await app.paste(`https://fumen.zui.jp/?${T_SPIN_FUMEN}`)
  await expect.poll(() => app.title()).toBe('Practice – Tilefall')
  const field = await app.field()
  expect(field).toEqual(['ILLL...ZZT', 'ILOO..ZZTT', 'IJOO...SST', 'IJJJ....SS'])
  await app.paste('v115@')
  await expect(app.notices).toContainText('cannot be pasted')
  expect(await app.field()).toEqual(field)

  await app.menu('editor')
  await panel.getByRole('gridcell').last().click()
  await panel.getByRole('textbox').fill('o, t, j')
  await panel.getByRole('button', { name: 'Play' }).click()
  await expect.poll(() => app.field()).toEqual(field.with(0, 'ILLL...ZZ#'))
  await app.menu('copy')
  await expect.poll(() => app.clipboard()).not.toBe('v115@')
  const copied = await app.clipboard()

  await app.menu('lessons')
  await panel.getByRole('button', { name: 'Drills' }).click()
  await panel.getByRole('switch', { name: 'Finesse trainer' }).check()
  await app.keys('Escape')
  await expect(app.card.getByRole('button', { name: 'Resume' })).toBeFocused()
  await app.keys('Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space')
  await expect(page.locator('#caption')).toHaveText('4 presses where 1 will do. Again: hold left, drop.')
  expect(await app.field()).toHaveLength(4)
  await page.keyboard.down('ArrowLeft')
  await expect(page.locator('.piece.falling')).toHaveAttribute('style', /translate\(0%/)
  await page.keyboard.up('ArrowLeft')
  await app.keys('Space')
  expect(await app.field()).toHaveLength(6)

  await app.keys('c', 'ArrowLeft', 'ArrowRight', 'Space', 'c')
  await expect(page.locator('#caption')).toHaveText('2 presses where 0 will do. Again: drop.')
  await app.keys('F4')
  await expect.poll(() => app.field()).toHaveLength(4)

  await app.menu('variant:classic')
  await expect.poll(() => app.field()).toEqual([])
  await app.paste(copied)
  await expect.poll(() => app.field()).toEqual(field.with(0, 'ILLL...ZZ#'))
})

test('a Sprint’s review lists its finesse faults, and drills just those', async ({ launch }) => {
  const app = await launch()
  const { page, panel, card } = app
  // Seed 2026 begins with an O. It is tapped to the wall, and the rest are dropped where they enter.
  await app.deal({ mode: 'bucket', rules: BUCKET_VARIANTS.sprint, seed: 2026 })
  await expect(page.locator('#stage .overlay')).toBeHidden()
  await app.burst(logToKeys(`llll${'x'.repeat(20)}`))
  await card.getByRole('button', { name: 'Review' }).click()
  await expect(panel.locator('.faults .option')).toHaveText('1× hold left', { timeout: 30_000 })
  await panel.getByRole('button', { name: 'Try again' }).click()
  await app.keys('Escape')

  await panel.getByRole('button', { name: 'Practise these' }).click()
  await app.keys('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space')
  await expect(panel.locator('.prompt')).toHaveText('You pressed 4 keys. Shorter: hold left, drop. Try again.')
  for (let piece = 1; piece <= 5; piece++) {
    await expect(panel.locator('.goal')).toHaveText(`O, columns 1 to 2 ${piece} of 5`)
    await page.keyboard.down('ArrowLeft')
    await expect(panel.locator('.piece.falling')).toHaveAttribute('style', /translate\(0%/)
    await page.keyboard.up('ArrowLeft')
    // The second tap must not go on to another drill.
    await app.burst(piece < 5 ? ['Space'] : ['Space', 'Space'], 100)
  }
  await expect(panel.locator('.prompt')).toHaveText('5 pieces, with 1 fault.')
  await app.keys('Escape')
  await expect(panel.getByRole('button', { name: 'Practise these' })).toBeVisible()
})
