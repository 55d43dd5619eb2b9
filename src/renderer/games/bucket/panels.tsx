import type { VNode } from 'preact'
import { EMPTY, MAX_START_LEVEL, VISIBLE_HEIGHT, WIDTH } from '../../../shared/engine'
import type { Game } from '../../../shared/save/game'
import { say } from '../../../shared/i18n/say'
import { Toggle } from '../../panels/fields'
import { useSettings } from '../../panels/hooks'
import { Thumbnail } from '../../panels/library/thumbnail'
import { Slider } from '../../panels/slider'
import { changeSettings } from '../../preferences'
import type { GamePanels } from '../description'
import { CustomGame, RecentCustomGames } from './custom-game'
import { BucketEditor } from './editor'
import { explain } from './explain'
import { BucketPoster } from './poster'

function Options({ begin }: { begin: (game: Game) => void }): VNode {
  const { startLevel, practiceGravity } = useSettings()
  return (
    <>
      <RecentCustomGames begin={begin} />
      <Slider
        label={say('choose.startLevel')}
        value={startLevel}
        range={[1, MAX_START_LEVEL]}
        onChange={(level) => changeSettings({ startLevel: level })}
      />
      <Toggle
        label={say('choose.practiceGravity')}
        checked={practiceGravity}
        onChange={(on) => changeSettings({ practiceGravity: on })}
      />
    </>
  )
}

function BucketThumbnail({ picture }: { picture: readonly string[] }): VNode {
  const [side, left] = [VISIBLE_HEIGHT, (VISIBLE_HEIGHT - WIDTH) / 2]
  return (
    <Thumbnail
      picture={picture}
      empty={EMPTY}
      layout={{ side, left, top: side - picture.length, fill: 1 }}
      lookOf={(shape) => ({ 'data-shape': shape })}
    >
      <rect x={left} width={WIDTH} height={side} />
    </Thumbnail>
  )
}

export const BUCKET_PANELS: GamePanels<'bucket'> = {
  Editor: BucketEditor,
  explain,
  CustomGame,
  Options,
  Poster: BucketPoster,
  Thumbnail: BucketThumbnail,
}
