// The door to the music. Until a player asks for it, nothing behind it is loaded.

import { afterFrame } from '../../platform/dom'
import { settings } from '../../platform/settings'
import type * as Accompanist from './accompanist'

let accompanist: Promise<typeof Accompanist> | undefined

/** Is called whenever the stage or the settings may have changed. */
export function updateMusic(stage: () => Accompanist.Accompanied): void {
  if (settings().music) accompanist ??= import('./accompanist')
  if (accompanist) afterFrame(() => void accompanist?.then(({ accompany }) => accompany(stage())))
}

export function sampleMusic(): void {
  void accompanist?.then(({ playSample }) => playSample())
}
