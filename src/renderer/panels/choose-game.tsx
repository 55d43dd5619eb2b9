// The front door: every way to play as a picture, with the player's best at it or the game that they have under way.

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { COMMANDS, commandLabel } from '../../shared/ipc/commands'
import { type ModeId, MODES, type RulesOf } from '../../shared/engine'
import { type Game, getStanding, gameVariantName } from '../../shared/save/game'
import {
  GAMES,
  isSolo,
  listMatchModes,
  SOLO_MODE_IDS,
  type VariantId,
  variantKey,
  listVariants,
} from '../../shared/games/games'
import { type Bests, scoreOrTime, withBest } from '../../shared/records/bests'
import { toRecordEntry, summarize } from '../../shared/records/summary'
import { formatCount, formatTime } from '../../shared/i18n/format'
import { say } from '../../shared/i18n/say'
import type { App } from '../app'
import { openDialog } from '../dom'
import { dayAt } from '../play/new-games'
import { playDaily } from '../seeded-games'
import { CustomGame } from './custom-game'
import { CustomPoster, DailyPoster, Door } from './door'
import { panelsOf } from './game-panels'
import { useSettings } from './hooks'
import { Frame } from './parts'
import { useCurrentGames } from './use-current-games'

type Props = {
  readonly app: Pick<App, 'status' | 'bests' | 'sessionOf' | 'run' | 'inTurn' | 'stage' | 'begin' | 'resume'>
}

function bestAt<M extends ModeId>(mode: M, rules: RulesOf<M>, bests: Bests): string | undefined {
  const [best, rankedBy] = [bests[variantKey(mode, rules)], MODES[mode].rankedBy(rules)]
  const figure = best && scoreOrTime(best, rankedBy)
  if (!figure) return undefined
  return rankedBy === 'time' ? formatTime(figure, 2) : formatCount(figure)
}

function isUnderWay(game: Game): boolean {
  const { turns, over } = getStanding(game)
  return turns > 0 && !over
}

/** For a game under way that no variant's door leads back to, such as a custom one. */
function OwnDoor({ app, game }: Props & { game: Game }): VNode {
  const { Thumbnail } = panelsOf(game.mode)
  const { score, picture } = summarize(game)
  return (
    <Door
      name={gameVariantName(game)}
      blurb={say('look.points', { score })}
      isUnderWay
      onClick={() => app.resume(game)}
    >
      <Thumbnail picture={picture} />
    </Door>
  )
}

function MatchPoster({ mode }: { mode: ModeId }): VNode {
  const { Poster } = panelsOf(mode)
  return <Poster variant={mode} />
}

interface WaysProps extends Props {
  readonly mode: ModeId
  readonly current: readonly Game[]
  readonly onCustom: () => void
}

function WaysToPlay({ app, mode, current, onCustom }: WaysProps): VNode {
  const { CustomGame: hasCustom, Options, Poster } = panelsOf(mode)
  const options = useSettings()
  const rulesOf = (id: VariantId): RulesOf<ModeId> => GAMES[mode].variants[id]!(options)
  const game = current.find((other) => other.mode === mode && isUnderWay(other))
  const bests = current.map(toRecordEntry).reduce(withBest, app.bests)
  const leadsBack = (id: VariantId): boolean =>
    game !== undefined && variantKey(mode, game.position.rules) === variantKey(mode, rulesOf(id))
  return (
    <>
      <h3>{say(`mode.${mode}`)}</h3>
      <div class="options doors">
        {listVariants(mode).map((id) => (
          <Door
            name={commandLabel(`variant:${id}`)}
            blurb={say(`choose.blurb.${id}`)}
            isCurrent={COMMANDS[`variant:${id}`].checked?.(app.status)}
            isUnderWay={leadsBack(id)}
            best={bestAt(mode, rulesOf(id), bests)}
            onClick={() => app.run(`variant:${id}`)}
          >
            <Poster variant={id} />
          </Door>
        ))}
        {listMatchModes(mode).map((id) => (
          <Door
            name={say(`mode.${id}`)}
            blurb={say('choose.blurb.match')}
            isCurrent={app.status.mode === id}
            isUnderWay={current.some((other) => other.mode === id && isUnderWay(other))}
            onClick={() => app.run(`mode:${id}`)}
          >
            <MatchPoster mode={id} />
          </Door>
        ))}
        <Door
          name={say('choose.daily')}
          blurb={say('choose.blurb.daily')}
          isUnderWay={game?.day === dayAt(0)}
          onClick={() => app.inTurn(() => openDialog() && playDaily(app, mode))}
        >
          <DailyPoster />
        </Door>
        {hasCustom && (
          <Door name={say('choose.custom')} blurb={say('choose.blurb.custom')} onClick={onCustom}>
            <CustomPoster />
          </Door>
        )}
        {game && !listVariants(mode).some(leadsBack) && <OwnDoor app={app} game={game} />}
      </div>
      {Options && <Options begin={(begun) => app.begin(begun)} />}
    </>
  )
}

export function ChooseGame({ app }: Props): VNode {
  const [custom, setCustom] = useState<ModeId>()
  const current = useCurrentGames(app)
  if (custom) return <CustomGame mode={custom} begin={(game) => app.begin(game)} />
  return (
    <Frame title={say('choose.title')}>
      <div class="body">
        {SOLO_MODE_IDS.map((mode) => (
          <WaysToPlay app={app} mode={mode} current={current} onCustom={() => setCustom(mode)} />
        ))}
      </div>
      <div class="panel-foot elsewhere">
        <button type="button" class="button" onClick={() => app.run('lessons')}>
          {say('learn.title')}
        </button>
        <button type="button" class="button" onClick={() => app.run('library')}>
          {say('choose.library')}
        </button>
        <button type="button" class="button" onClick={() => app.run('gameCode')}>
          {say('choose.gameCode')}
        </button>
        <button type="button" class="button" disabled={!isSolo(app.status.mode)} onClick={() => app.run('editor')}>
          {say('choose.editor')}
        </button>
      </div>
    </Frame>
  )
}
