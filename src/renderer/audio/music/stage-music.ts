// Plays the music of the game on the stage, for as long as that game is being played.

import type { ModeId, StateOf } from '../../../shared/engine'
import { settings } from '../../platform/settings'
import { REAL_CLOCK } from '../../play/clock'
import type { GameLoop } from '../../play/game-loop'
import type { Phase } from '../../play/phase'
import { volumeToGain } from '../sound'
import { Sequencer } from './sequencer'
import { Speaker } from './speaker'
import type { GameMusic } from './tune'

export interface MusicStage<M extends ModeId = ModeId> {
  readonly game: { music(): Promise<GameMusic<StateOf<M>>> }
  readonly loop: GameLoop<M>
}

const IN_PLAY: readonly Phase[] = ['waiting', 'counting', 'playing', 'autoplay']
/** At the same setting, the music stays under the game's own sounds. */
const FULL_VOLUME = 0.55
const SAMPLE_MS = 6000

let audio: { speaker: Speaker; sequencer: Sequencer } | undefined
let stage: MusicStage | undefined
let music: GameMusic<StateOf<ModeId>> | undefined
let sampleTimer: number | undefined

function update(): void {
  const { music: isOn, musicVolume, muted } = settings()
  const isInFront = !document.hidden && document.hasFocus()
  const loop = stage?.loop
  const isWanted = sampleTimer !== undefined || (loop && IN_PLAY.includes(loop.phase))
  if (isOn && !muted && musicVolume > 0 && isInFront && isWanted && loop && music) {
    const played = music
    const speaker = audio?.speaker ?? new Speaker()
    audio ??= { speaker, sequencer: new Sequencer(speaker, REAL_CLOCK) }
    speaker.setGain(FULL_VOLUME * volumeToGain(musicVolume))
    audio.sequencer.play(played.tune, () => played.getDanger(loop.state))
  } else audio?.sequencer.stop()
  if (isOn) return
  audio?.speaker.close()
  audio = undefined
}

export async function followStage(onStage: MusicStage): Promise<void> {
  const isAnotherGame = onStage.game !== stage?.game
  stage = onStage
  if (isAnotherGame) {
    music = undefined
    const loaded = await onStage.game.music()
    if (stage.game === onStage.game) music = loaded
  }
  update()
}

/** Plays for a few seconds even though the game is paused, so that its volume can be set by ear. */
export function playSample(): void {
  clearTimeout(sampleTimer)
  sampleTimer = window.setTimeout(() => {
    sampleTimer = undefined
    update()
  }, SAMPLE_MS)
  update()
}

for (const event of ['focus', 'blur', 'visibilitychange']) window.addEventListener(event, update)
