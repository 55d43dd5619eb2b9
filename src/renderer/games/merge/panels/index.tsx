import type { VNode } from 'preact'
import { MERGE_VARIANTS, type MergeVariant } from '../../../../shared/engine'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { GamePanels } from '../../../contract/game-view'
import { times } from '../../../platform/dom'
import { Thumbnail } from '../../../ui/thumbnail'
import { tileAttributes } from '../play/tile'
import { CustomGame } from './custom-game'
import { MergeEditor } from './editor'
import { MergePreferences } from './preferences'

/** The variant's own board, ripening from its smallest tile towards a corner, beside the tile that wins. */
function MergePoster({ variant }: { variant: string }): VNode {
  const { size, smallest, goal } = MERGE_VARIANTS[variant as MergeVariant]
  const tiles = times(size * size, (index) => {
    const ripeness = Math.floor(index / size) * 2 - (index % size) + 4 - size
    return <i class="face" {...(ripeness >= 0 && tileAttributes(smallest * 2 ** ripeness))} />
  })
  return (
    <>
      <span class="small-board" style={{ '--size': size }}>
        {tiles}
      </span>
      <span class="face goal" {...tileAttributes(goal)}>
        {goal}
      </span>
    </>
  )
}

export const MERGE_PANELS: GamePanels<'1024'> = {
  Editor: MergeEditor,
  CustomGame,
  Preferences: MergePreferences,
  Poster: MergePoster,
  explain: ({ goal, smallest, largerPercent, blockedMoveAddsTile }) =>
    joinSentences([
      say('help.1024.rules', { goal, smallest, larger: smallest * 2, largerPercent }),
      blockedMoveAddsTile && say('help.1024.blocked'),
    ]),
  Thumbnail: ({ picture }) => (
    <Thumbnail
      picture={picture}
      empty="0"
      layout={{ side: picture.length, left: 0.06, top: 0.06, fill: 0.88 }}
      cellAttributes={(rank) => tileAttributes(2 ** (parseInt(rank, 36) - 1))}
    />
  ),
}
