import { type MergeAction, mergeMode } from '../../src/shared/engine'
import { playAll } from '../support/play'
import { expect, test, typedSave } from './support/test'

const ARROWS = { L: 'ArrowLeft', D: 'ArrowDown', R: 'ArrowRight', U: 'ArrowUp' }

test('the first launch is a game of 1024, played by letters, swipes and undo', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  expect(await app.title()).toBe('1024 – Tilefall')
  await expect.poll(() => app.stored('1024')).toBeDefined()
  const start = app.stored('1024')!.position
  const shows = (actions: string) =>
    expect.poll(() => app.board()).toEqual(playAll('1024', start, actions.split('') as MergeAction[]).board)

  await app.keys('l', 'D', 'r', 'u')
  await shows('LDRU')
  await page.mouse.move(300, 300)
  await page.mouse.down()
  await page.mouse.move(310, 420, { steps: 4 })
  await page.mouse.up()
  await shows('LDRUD')
  const touch = await page.context().newCDPSession(page)
  for (const [type, x] of [
    ['touchStart', 400],
    ['touchMove', 350],
    ['touchMove', 280],
  ] as const) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: 300 }] })
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await shows('LDRUDL')

  const played = await app.board()
  await app.menu('undo')
  await expect(page.locator('#tag')).toHaveText('Assisted')
  expect(await app.board()).not.toEqual(played)
  await app.menu('redo')
  await expect.poll(() => app.board()).toEqual(played)

  await app.keys('e')
  await expect(app.card).toContainText('Exit? Your game is kept')
  await app.keys('Escape')
  await expect(app.card).toHaveCount(0)
  const closed = app.electron.waitForEvent('close')
  await app.keys('e')
  await page.keyboard.down('Enter').catch(() => {})
  await closed
  expect(await (await launch()).board()).toEqual(played)
})

test('200 keys at 100 a second give the same game as slow play, and the same tiles on screen', async ({
  launch,
  file,
}) => {
  const board = Array.from({ length: 6 }, (_, row) => [row === 0 ? 1 : 0, 0, 0, 0, 0, 0])
  const app = await launch(file('wide.tilefall', typedSave('1024', { board })))
  await expect.poll(() => app.stored('1024')).toBeDefined()
  const actions = Array.from({ length: 200 }, (_, index) => 'LDRU'[index % 4] as MergeAction)
  const slow = playAll('1024', app.stored('1024')!.position, actions)

  await app.burst(
    actions.map((action) => ARROWS[action].slice('Arrow'.length)),
    10,
  )

  await expect.poll(() => app.stored('1024')?.position).toEqual(slow)
  const drawn = () =>
    app.page
      .locator('.tile')
      .evaluateAll((tiles) => tiles.map((tile) => `${tile.style.transform} ${tile.textContent}`).sort())
  const expected = slow.board.flatMap((row, r) =>
    row.flatMap((value, c) => (value ? `translate(${c * 100}%, ${r * 100}%) scale(1) ${value}` : [])),
  )
  await expect.poll(drawn).toEqual(expected.sort())
})

test('a custom game is won, goes on, is lost on the move that causes it, and keeps its own record', async ({
  launch,
}) => {
  const app = await launch()
  const { page, panel, card } = app
  await app.menu('customGame')
  await panel.getByRole('button', { name: '3', exact: true }).click()
  await panel.getByRole('slider', { name: 'Goal' }).fill('11')
  await expect(panel.getByRole('alert')).toContainText('No tile above 512')
  await panel.getByRole('slider', { name: 'Goal' }).fill('3')
  await panel.getByRole('button', { name: 'Play' }).click()
  await expect.poll(() => app.stored('1024')?.position.rules).toMatchObject({ size: 3, goal: 8 })

  // The seed is the app's own, so a game that cannot reach 8 this way is simply dealt again.
  const plan = () => {
    let state = app.stored('1024')!.position
    const moves = []
    while (!mergeMode.standing(state).over) {
      const action = (['L', 'D', 'R', 'U'] as const).find((tried) => mergeMode.step(state, tried).state !== state)!
      state = mergeMode.step(state, action).state
      moves.push({ action, state })
    }
    return moves
  }
  while (plan().at(-2)!.state.wonAt === null) {
    const { id } = app.stored('1024')!
    await app.menu('newGame')
    await expect.poll(() => app.stored('1024')?.id).not.toBe(id)
  }
  const moves = plan()
  for (const { action, state } of moves) {
    await app.keys(ARROWS[action])
    if (state.wonAt !== state.moves) continue
    await expect(card).toContainText('You made 8')
    await card.getByRole('button', { name: 'Keep going' }).click()
  }
  const { score } = moves.at(-1)!.state
  await expect(card).toContainText('No moves left')
  await expect(page.locator('#best')).toHaveText(score.toLocaleString('en'))

  await card.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(() => app.board()).toEqual(moves.at(-2)!.state.board)
  await expect(page.locator('#best')).toHaveText(score.toLocaleString('en'))
  await app.menu('variant:1024')
  await expect(page.locator('#best')).toHaveText('0')
})

test('a position is pasted, copied and edited, and a bad one leaves the game alone', async ({ launch }) => {
  const app = await launch()
  const { panel } = app
  const board = [
    [2, 4, 8],
    [0, 16, 0],
    [0, 0, 2],
  ]
  await app.paste('My game\n| 2 | 4 | 8 |\n|---|---|---|\n|   | 16 | - |\n| . | 0 | 2 |')
  await expect.poll(() => app.board()).toEqual(board)
  await expect(app.page.locator('#tag')).toHaveText('Unranked')
  await app.notices.getByRole('button', { name: 'Use 2048’s rules' }).click()
  await expect.poll(() => app.stored('1024')?.position.rules).toMatchObject({ size: 3, smallest: 2, goal: 2048 })
  await app.paste('2 4 8\n2 5 8\n2 4 8')
  await expect(app.notices).toContainText('Row 2 has 5')
  expect(await app.board()).toEqual(board)
  await app.menu('copy')
  await expect.poll(() => app.clipboard()).toMatch(/^ *2 +4 +8\n/)

  await app.menu('editor')
  await panel.getByRole('button', { name: '64', exact: true }).click()
  await panel.getByRole('gridcell').first().click()
  await app.keys('ArrowDown', '1', '2')
  await panel.getByRole('button', { name: 'Play' }).click()
  await expect(panel.getByRole('alert').first()).toContainText('Row 2 has 12')
  await panel.getByRole('gridcell').nth(3).focus()
  await app.keys('1', '2', '8', 'Enter', 'ArrowRight', 'Delete')
  await panel.getByRole('button', { name: 'Play' }).click()
  await expect(panel.getByRole('alert').first()).toContainText('No tile above 1,024 can be made')
  await panel.getByRole('combobox', { name: 'Goal' }).selectOption('1024')
  await panel.getByRole('button', { name: 'Play' }).click()
  await expect
    .poll(() => app.board())
    .toEqual([
      [64, 4, 8],
      [128, 0, 0],
      [0, 0, 2],
    ])
})
