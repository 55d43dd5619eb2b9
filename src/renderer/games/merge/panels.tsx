import { say, joinSentences } from '../../../shared/i18n/say'
import { Thumbnail } from '../../panels/library/thumbnail'
import type { GamePanels } from '../description'
import { CustomGame } from './custom-game'
import { MergeEditor } from './editor'
import { MergePoster } from './poster'
import { lookOf } from './tile'

export const MERGE_PANELS: GamePanels<'1024'> = {
  Editor: MergeEditor,
  CustomGame,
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
      lookOf={(rank) => lookOf(2 ** (parseInt(rank, 36) - 1))}
    />
  ),
}
