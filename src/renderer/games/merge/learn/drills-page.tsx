import type { VNode } from 'preact'
import { say } from '../../../../shared/i18n/say'
import { dealEndgame, ENDGAME_TILES } from '../../../../shared/learn/merge/endgame'
import type { Game } from '../../../../shared/save/game'
import type { DrillsProps } from '../../../contract/learning'
import { createGameAt, randomSeed } from '../../../play/new-games'

/** An endgame is played on the stage, so that hints, undo and the review all work in it. */
export function startEndgame(tile: number): Game {
  return createGameAt('1024', dealEndgame(tile, randomSeed()), { origin: 'edited' })
}

export function DrillsPage({ begin }: DrillsProps<'1024'>): VNode {
  return (
    <>
      <p class="soft">{say('endgame.explained')}</p>
      <ol class="lessons">
        {ENDGAME_TILES.map((tile, index) => (
          <li key={tile}>
            <button type="button" class="option" onClick={() => begin(startEndgame(tile))}>
              <b>{index + 1}</b>
              <strong>{say('variant.2048.endgame', { tile })}</strong>{' '}
              <span>{say('endgame.blurb', { largest: tile / 2 })}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  )
}
