// The music's entry point. The rest loads only when a player turns music on.

import { afterFrame } from '../../platform/dom'
import { settings } from '../../platform/settings'
import type * as StageMusic from './stage-music'

let loaded: Promise<typeof StageMusic> | undefined

/** Call this whenever the stage or the settings may have changed. */
export function updateMusic(stage: () => StageMusic.MusicStage): void {
  if (settings().music) loaded ??= import('./stage-music')
  if (loaded) afterFrame(() => void loaded?.then(({ followStage }) => followStage(stage())))
}

export function sampleMusic(): void {
  void loaded?.then(({ playSample }) => playSample())
}
