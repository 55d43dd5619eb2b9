import { expect, test } from './support/test'

test('a custom bucket refuses a bad value, fades, and comes again by its code and from the list', async ({
  launch,
}) => {
  const first = await launch()
  const name = 'Dig of 3 rows, no hold, fading'
  await first.menu('customGame')
  for (const page of ['Tetris Bucket', 'Dig']) await first.panel.getByRole('button', { name: page }).click()
  const rows = first.panel.getByRole('textbox', { name: 'Rows to dig' })
  await rows.fill('1001')
  await expect(rows).toHaveAccessibleDescription('Enter a whole number from 1 to 1,000.')
  await expect(first.panel.getByRole('button', { name: 'Play' })).toBeDisabled()
  await first.panel.getByRole('switch', { name: 'Hold' }).uncheck()
  await first.panel.getByRole('switch', { name: 'fades' }).check()
  await rows.fill('3')
  await rows.press('Enter')
  await expect.poll(() => first.title()).toContain(name)
  const field = await first.field()
  expect(field).toHaveLength(3)
  await expect(first.page.locator('#stage .stack [data-shape="#"]').first()).toHaveAttribute('data-sight', 'gone')
  await first.menu('gameCode')
  const code = (await first.page.locator('#game-code').textContent())!
  await first.quit()

  const app = await launch()
  await app.menu('mode:1024')
  await app.paste(`beat this: ${code}`)
  await expect.poll(() => app.stored('bucket')?.origin).toBe('code')
  expect(app.stored('bucket')!.history.start.field).toEqual(field)
  const { rules } = app.stored('bucket')!.position
  // While that game is under way, the list would go back to it.
  await app.menu('variant:marathon')
  await expect.poll(() => app.title()).toContain('Marathon')
  await app.menu('chooseGame')
  await app.panel.getByRole('button', { name }).click()
  await expect.poll(() => app.title()).toContain(name)
  await expect.poll(() => app.stored('bucket')).toMatchObject({ origin: 'new', position: { rules } })
})
