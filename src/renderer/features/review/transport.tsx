import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import type { Playback } from '../../play/playback'
import { Select } from '../../ui/fields'
import { IconButton } from '../../ui/parts'

const SPEEDS = [0.5, 1, 2, 4, 8, 16]

export function PlaybackControls<M extends ModeId>({
  playback,
  countMoves = (turn) => turn,
  onPlayOn,
}: {
  playback: Playback<M>
  countMoves?: (turn: number) => number
  onPlayOn: (() => void) | undefined
}): VNode {
  const { turn, end, isPlaying, speed } = playback
  // A position is named after the move that is made in it, as the review names it.
  const moves = countMoves(end)
  const number = Math.min(moves, countMoves(turn) + 1)
  const place = turn < end ? say('replay.place', { number, end: moves }) : say('replay.end', { end: moves })
  const setSpeed = (chosen: number): void => {
    playback.speed = chosen
    playback.onChange()
  }
  const scrub = useRef<HTMLInputElement>(null)
  // When the control that had the focus goes, as on leaving the list or a try, the keys come here.
  useLayoutEffect(() => {
    const focused = document.activeElement
    if (focused === document.body || focused?.closest('.panel[hidden], .games')) scrub.current?.focus()
  })
  return (
    <>
      <input
        ref={scrub}
        autofocus
        class="scrub"
        type="range"
        aria-label={say('replay.move')}
        aria-valuetext={place}
        min={0}
        max={end}
        value={turn}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <div class="transport">
        <IconButton icon="back" label={say('replay.stepBack')} kind="" onClick={() => playback.seek(turn - 1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? say('replay.pause') : say('replay.play')}
          kind="primary"
          onClick={() => (isPlaying ? playback.pause() : playback.play())}
        />
        <IconButton icon="forward" label={say('replay.stepForward')} kind="" onClick={() => playback.stepForward()} />
        <Select
          label={say('replay.speed')}
          value={speed}
          options={SPEEDS.map((factor) => [factor, say('panel.times', { factor })])}
          onChange={setSpeed}
        />
        <span class="soft grow place">{place}</span>
        <button type="button" class="button" disabled={!onPlayOn} onClick={onPlayOn}>
          {say('replay.playOn')}
        </button>
      </div>
    </>
  )
}
