// A Sprint's finesse faults, by piece and column, with the keys that would have been right.

import type { VNode } from 'preact'
import type { FaultGroup } from '../../../../shared/ai/bucket/report/sprint'
import { pieceCells, WIDTH } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import type { ReviewDetailsProps } from '../../../contract/coach'
import { BUCKET_LEARNING } from '../learn'
import { FinesseDrillScreen } from '../learn/finesse'
import { listPresses } from '../play/pointing'
import { describePlace } from '../play/spoken'

/** The piece on the floor of the bucket, so that its rotation and columns can be seen at a glance. */
function PlacePicture({ piece }: Pick<FaultGroup, 'piece'>): VNode {
  return (
    <span class="place-picture" role="img" aria-label={describePlace(piece)} title={describePlace(piece)}>
      {pieceCells(piece).map(([x, y]) => (
        <i class="block" data-shape={piece.shape} style={{ left: `${(100 * x) / WIDTH}%`, bottom: `${25 * y}%` }} />
      ))}
    </span>
  )
}

export function FaultList({
  groups,
  turn,
  onSeek,
  open,
}: ReviewDetailsProps & { groups: readonly FaultGroup[] }): VNode {
  const places = groups.map(({ piece }) => piece)
  const practise = (): void =>
    open((close) => <FinesseDrillScreen game={BUCKET_LEARNING} places={places} onClose={close} />)
  return (
    <section class="faults" aria-label={say('sprint.faults')}>
      <h3 class="soft">{say('sprint.faults')}</h3>
      <button type="button" class="button small primary" onClick={practise}>
        {say('sprint.practise')}
      </button>
      {groups.map(({ piece, fewest, turns }) => (
        <button
          type="button"
          class="option"
          aria-current={turns.includes(turn)}
          // Each click goes on to the next time that it happened.
          onClick={() => onSeek(turns[turns.indexOf(turn) + 1] ?? turns[0]!)}
        >
          <PlacePicture piece={piece} />{' '}
          <small>
            <b>{say('panel.times', { factor: turns.length })}</b> {listPresses(fewest.length > 0 ? fewest : ['drop'])}
          </small>
        </button>
      ))}
    </section>
  )
}
