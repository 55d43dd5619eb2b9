// Helpers for an app without Playwright attached, which can be seen only through its window and its files.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'

export const HAND_TYPED = `{ "app": "tilefall", "format": 1, "mode": "1024",
  "position": { "board": [[0,64,0,64],[0,0,0,0],[0,0,0,0],[0,0,0,0]], "score": 500 } }`

export interface StoredGame {
  id: string
  mode: string
  position: { score: number; board?: number[][]; pieces?: number }
  history?: { log: string }
}

export function gamesStoredIn(profile: string): StoredGame[] {
  const folder = join(profile, 'games')
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.tilefall')) : []
  return names.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as StoredGame)
}

/** Presses a key until it has an effect. From outside, we cannot see when the page is ready for it. */
export async function pressUntil(
  keyboard: { press(key: string): void },
  key: string,
  check: () => void,
  timeout = 20_000,
): Promise<void> {
  await expect(async () => {
    keyboard.press(key)
    await expect(check).toPass({ timeout: 1000, intervals: [100] })
  }).toPass({ timeout, intervals: [0] })
}
