// Walks through every screen of the app, for screens.spec.ts and for the screenshots.

import { expect } from '@playwright/test'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BUCKET_VARIANTS } from '../../../src/shared/engine'
import type { CommandId } from '../../../src/shared/ipc/commands'
import type { Game } from '../../../src/shared/save/game'
import { writeGame } from '../../../src/shared/save/write-game'
import { cornerGame, storeGames, tidyGame } from '../../support/bot-games'
import { simulatedMatch } from '../../support/simulated-match'
import { Tilefall } from './tilefall'
import { translator } from './translator'

/** The page in a window of the default size. */
const PAGE_SIZE = [720, 793] as const

export type Visit = (screen: string, app: Tilefall) => Promise<void>

export interface TourOptions {
  /** How many finished games of 1024 fill the lists and charts. The app studies each one, which takes time. */
  olderGames: number
  /** Another language to take the tour in: its messages, and how to switch the app to it. */
  language?: { messages: Record<string, string>; apply(app: Tilefall): Promise<void> }
}

/** Returns the errors that the page reported. */
export async function tour(folder: string, visit: Visit, { olderGames, language }: TourOptions): Promise<string[]> {
  const lost = cornerGame('1024', 14)
  const midGame = cornerGame('1024', 39, 924)
  const marathon = tidyGame('marathon', 21, 113, 26)
  const sprint = tidyGame('sprint', 23)
  const older = Array.from({ length: olderGames }, (_, seed) => cornerGame('1024', seed + 1))
  storeGames(join(folder, 'profile'), [
    ...older,
    lost,
    midGame,
    marathon,
    sprint,
    tidyGame('sprint', 22),
    tidyGame('dig', 24, 12),
    cornerGame('2048-5x5', 25, 400),
  ])

  const app = await Tilefall.launch(join(folder, 'profile'))
  await app.resize(...PAGE_SIZE)
  await language?.apply(app)
  const words = translator(language?.messages ?? {})
  const { page, panel, card } = app
  const see = (screen: string) => visit(screen, app)
  const press = (name: string) =>
    page
      .getByRole('button', { name: words(name, true) })
      .last()
      .click()
  const load = async (game: Game) => {
    const path = join(folder, `${game.id}.tilefall`)
    writeFileSync(path, writeGame(game))
    await app.open(path)
    await expect.poll(() => app.title()).toContain(game.id)
  }
  const open = async (command: CommandId, title: string) => {
    await app.menu(command)
    await panel.getByRole('heading', { name: words(title) }).waitFor()
  }
  const close = async () => {
    await panel.getByRole('button', { name: words('Close', true) }).click()
    await panel.waitFor({ state: 'detached' })
  }
  const review = async (screen: string) => {
    await open('review', 'Review')
    await panel.locator('#accuracy').waitFor()
    await see(screen)
    await press('Try again')
    await see(`${screen}-try-again`)
    await close()
  }

  await see('1024')
  await open('editor', 'Edit Position')
  await see('1024-editor')
  await close()
  await app.keys('h')
  await page.locator('.edge-mark.best').waitFor()
  await see('1024-hint')
  await app.keys('e')
  await see('1024-exit')
  await app.keys('Escape')
  await load(lost)
  await see('1024-lost')
  await review('1024-review')
  await app.paste('512 512 8 2\n64 32 16 .\n4 2 . .\n1 . . .')
  await expect(page.locator('#tag')).toHaveText(words('Unranked'))
  await app.keys('ArrowLeft')
  await card.waitFor()
  await see('1024-won')
  await app.paste('1 2 3')
  await expect(app.notices).toContainText(words('cannot be pasted'))
  await see('notice')
  await app.keys('Escape')
  await app.menu('variant:2048-5x5')
  await expect.poll(() => app.title()).toContain('5×5')
  await see('1024-new')

  await load(marathon)
  await see('bucket-paused')
  await review('bucket-review')
  await open('editor', 'Edit Position')
  await see('bucket-editor')
  await close()
  await app.menu('hint')
  await page.locator('.piece.outline').waitFor()
  await see('bucket')
  await load(sprint)
  await see('sprint-result')
  await open('replay', 'Replay')
  await panel.getByRole('slider').fill('70')
  await see('sprint-replay')
  await close()
  await app.deal({ mode: 'bucket', rules: BUCKET_VARIANTS.dig, seed: 26 })
  await expect(page.locator('.chooser')).toHaveText(words('Dig'))
  await app.menu('pause')
  await card.waitFor()
  await see('dig-paused')
  await app.menu('hint')
  await page.locator('.piece.outline').waitFor()
  while ((await card.count()) === 0) await app.keys('Space')
  await card.locator('.turning p:not(.soft)').waitFor()
  await see('dig-lost')
  await app.resize(1200, 700)
  await page.locator('#today .proceed').waitFor()
  await see('wide')
  await app.resize(...PAGE_SIZE)
  await load(simulatedMatch(5, 2600))
  await see('versus-paused')
  await review('versus-review')
  await load(simulatedMatch(6, Infinity))
  await see('versus-result')
  await open('mode:versus', 'Versus')
  await see('versus-levels')
  await press('Friend')
  await see('versus-friends')
  await close()
  await app.menu('mode:1024')

  await open('library', 'Your Games')
  await panel.getByRole('listitem').first().waitFor()
  await see('games')
  await press('Records')
  await panel.getByRole('combobox').selectOption({ index: 0 })
  await see('records')
  await open('preferences', 'Preferences')
  await see('preferences')
  await press('Handling')
  await see('handling')
  await press('Keys')
  await see('keys')
  await press('Gamepad')
  await see('gamepad')
  const panels = [
    ['chooseGame', 'Choose a Game'],
    ['customGame', 'New Custom Game'],
    ['gameCode', 'Game Code'],
    ['help', 'How to Play'],
    ['about', 'About'],
  ] as const
  for (const [command, title] of panels) {
    await open(command, title)
    await see(command.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`))
  }
  await open('today', 'Learn')
  await panel.locator('.plan').waitFor()
  await see('today')
  await press('Lessons')
  await press('Tetris Bucket')
  await see('lessons')
  await press('Puzzles')
  await panel.locator('.next-up').waitFor()
  await see('puzzles')
  await press('Progress')
  await see('progress')
  await press('Drills')
  await see('drills')
  await panel
    .getByRole('button', { name: words('TKI') })
    .first()
    .click()
  await panel.locator('.outline.best').waitFor()
  await see('drill')
  await app.quit()
  return app.errors
}

/** Shows the page in a theme without going through Preferences, which would leave the screen being visited. */
export async function showTheme({ page }: Tilefall, theme: string): Promise<void> {
  await page.evaluate((name) => {
    document.documentElement.dataset['theme'] = name
    for (const animation of document.getAnimations()) animation.finish()
  }, theme)
}
