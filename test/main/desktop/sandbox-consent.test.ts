import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { loadMain, until } from '../support/start-main'

const [PLAY, CANCEL] = [0, 1]

async function loadWithoutSandbox(root: string, isAppImage: boolean, response: number) {
  const main = await loadMain('linux', root)
  const [folder, { execPath }] = [scratchFolder(), process]
  if (isAppImage) writeFileSync(join(folder, 'AppRun'), '')
  process.execPath = join(folder, 'tilefall')
  onTestFinished(() => void (process.execPath = execPath))
  main.app.commandLine.hasSwitch.mockReturnValue(true)
  main.dialog.showMessageBox.mockResolvedValue({ response })
  return main
}

it('an AppImage without the sandbox opens no page unless the player agrees, and then asks no more', async () => {
  const root = scratchFolder()
  const refused = await loadWithoutSandbox(root, true, CANCEL)
  refused.state.becomeReady()
  await until(() => expect(refused.state.hasQuit).toBe(true))
  expect(refused.windows).toEqual([])

  for (const questions of [1, 0]) {
    const main = await loadWithoutSandbox(root, true, PLAY)
    await main.becomeReady()
    expect(main.dialog.showMessageBox).toHaveBeenCalledTimes(questions)
    main.click('quit')
    await main.hasQuit()
  }
})

it('other packages lose the sandbox only when told to, so they ask nothing', async () => {
  const main = await loadWithoutSandbox(scratchFolder(), false, CANCEL)
  await main.becomeReady()
  expect(main.dialog.showMessageBox).not.toHaveBeenCalled()
})
