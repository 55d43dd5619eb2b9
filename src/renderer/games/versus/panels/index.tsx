import type { VNode } from 'preact'
import { EMPTY, WIDTH } from '../../../../shared/engine'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { GamePanels } from '../../../contract/game-view'
import { Thumbnail } from '../../../ui/thumbnail'
import { SmallBucket } from '../../bucket/panels/poster'
import { ReadyScreen } from './ready-screen'

function MatchThumbnail({ picture }: { picture: readonly string[] }): VNode {
  const side = 2 * WIDTH + 2
  return (
    <Thumbnail
      picture={picture}
      empty={EMPTY}
      layout={{ side, left: 0, top: side - picture.length, fill: 1 }}
      cellAttributes={(shape) => ({ 'data-shape': shape })}
    >
      <rect width={WIDTH} height={side} />
      <rect x={side - WIDTH} width={WIDTH} height={side} />
    </Thumbnail>
  )
}

export const VERSUS_PANELS: GamePanels<'versus'> = {
  SetUp: ReadyScreen,
  explain: ({ firstTo }) => joinSentences([say('versus.explained', { firstTo }), say('help.bucket.terms')]),
  Thumbnail: MatchThumbnail,
  Poster: () => (
    <>
      <SmallBucket rows="...... ...... .....I .....I LL...I OLSS.I OSSJJ." />
      <SmallBucket rows="...... ..T... ZTTT.. ZZ.LOO ##.### ##.### ##.###" />
    </>
  ),
}
