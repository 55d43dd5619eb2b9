// Choose a Game: every variant as a picture, with the player's best result or their unfinished game.

import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { MODE_IDS, type ModeId, type RulesOf } from '../../../shared/engine'
import type { GameDescription } from '../../../shared/games/description'
import { isSolo, listMatchModes, listVariants, SOLO_MODE_IDS, type VariantId } from '../../../shared/games/games'
import { formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { commandLabel, COMMANDS } from '../../../shared/ipc/commands'
import { type Bests, formatFigure, scoreOrTime, withBest } from '../../../shared/records/bests'
import { summarize, toRecordEntry } from '../../../shared/records/summary'
import { type Game, gameVariantName, getStanding } from '../../../shared/save/game'
import type { PanelsByGame } from '../../contract/game-view'
import type { Host } from '../../contract/host'
import { main } from '../../platform/bridge'
import { openDialog } from '../../platform/dom'
import { settings } from '../../platform/settings'
import { dateDaysAgo } from '../../play/new-games'
import { useSettings } from '../../ui/hooks'
import { Panel } from '../../ui/parts'
import { createStartProps, CustomGame } from './custom-game'
import { CustomPoster, DailyPoster, GameButton } from './game-button'

/** Each mode's current game, whether the page has it yet or not. */
function useCurrentGames(host: Host): readonly Game[] {
  const [games, setGames] = useState<readonly Game[]>([])
  const loadCurrent = async (mode: ModeId): Promise<Game | null> =>
    host.sessions.get(mode)?.game ?? main.request('currentGame', mode)
  useEffect(() => {
    void Promise.all(MODE_IDS.map(loadCurrent)).then((current) => setGames(current.filter((game) => game !== null)))
  }, [])
  return games
}

interface Props {
  readonly host: Host
  readonly panels: PanelsByGame
}

function formatBest<M extends ModeId>(game: GameDescription<M>, rules: RulesOf<M>, bests: Bests): string | undefined {
  const [best, rankedBy] = [bests[game.variantKey(rules)], game.engine.rankedBy(rules)]
  const figure = best && scoreOrTime(best, rankedBy)
  return figure ? formatFigure(figure, rankedBy) : undefined
}

function isUnderWay(game: Game): boolean {
  const { turns, over } = getStanding(game)
  return turns > 0 && !over
}

/** For a game under way that no variant's button leads back to, such as a custom one. */
function ResumeButton({ host, panels, game }: Props & { game: Game }): VNode {
  const { Thumbnail } = panels[game.mode]
  const { score, picture, rankedBy } = summarize(game)
  return (
    <GameButton
      name={gameVariantName(game)}
      blurb={rankedBy === 'duration' ? formatTime(score) : say('look.points', { score })}
      isUnderWay
      onClick={() => host.sessions.resume(game)}
    >
      <Thumbnail picture={picture} />
    </GameButton>
  )
}

function MatchPoster({ panels, mode }: { panels: PanelsByGame; mode: ModeId }): VNode {
  const { Poster } = panels[mode]
  return <Poster variant={mode} />
}

interface WaysProps extends Props {
  readonly mode: ModeId
  readonly current: readonly Game[]
  readonly onCustom: () => void
}

function WaysToPlay({ host, panels, mode, current, onCustom }: WaysProps): VNode {
  const { CustomGame: hasCustom, Options, Poster } = panels[mode]
  const description: GameDescription<ModeId> = host.games[mode].description
  const options = useSettings()
  const getRules = (id: VariantId): RulesOf<ModeId> => description.variants[id]!(options)
  const game = current.find((other) => other.mode === mode && isUnderWay(other))
  const bests = current.map(toRecordEntry).reduce(withBest, host.bests)
  const leadsBack = (id: VariantId): boolean =>
    game !== undefined && description.variantKey(game.position.rules) === description.variantKey(getRules(id))
  return (
    <>
      <h3>{say(`mode.${mode}`)}</h3>
      <div class="options doors">
        {listVariants(mode).map((id) => (
          <GameButton
            name={commandLabel(`variant:${id}`)}
            blurb={say(`choose.blurb.${id}`)}
            isCurrent={COMMANDS[`variant:${id}`].checked?.(host.status)}
            isUnderWay={leadsBack(id)}
            best={formatBest(description, getRules(id), bests)}
            onClick={() => host.run(`variant:${id}`)}
          >
            <Poster variant={id} />
          </GameButton>
        ))}
        {listMatchModes(mode).map((id) => (
          <GameButton
            name={say(`mode.${id}`)}
            blurb={say('choose.blurb.match')}
            isCurrent={host.status.mode === id}
            isUnderWay={current.some((other) => other.mode === id && isUnderWay(other))}
            onClick={() => host.run(`mode:${id}`)}
          >
            <MatchPoster panels={panels} mode={id} />
          </GameButton>
        ))}
        <GameButton
          name={say('choose.daily')}
          blurb={say('choose.blurb.daily')}
          isUnderWay={game?.day === dateDaysAgo(0)}
          onClick={() => host.enqueue(() => openDialog() && host.playDaily(mode))}
        >
          <DailyPoster />
        </GameButton>
        {hasCustom && (
          <GameButton name={say('choose.custom')} blurb={say('choose.blurb.custom')} onClick={onCustom}>
            <CustomPoster />
          </GameButton>
        )}
        {game && !listVariants(mode).some(leadsBack) && <ResumeButton host={host} panels={panels} game={game} />}
      </div>
      {Options && <Options {...createStartProps(host)} />}
    </>
  )
}

export function ChooseGame({ host, panels }: Props): VNode {
  const [custom, setCustom] = useState<ModeId>()
  const current = useCurrentGames(host)
  if (custom) return <CustomGame host={host} panels={panels} mode={custom} />
  return (
    <Panel title={say('choose.title')}>
      <div class="body">
        {SOLO_MODE_IDS.map((mode) => (
          <WaysToPlay host={host} panels={panels} mode={mode} current={current} onCustom={() => setCustom(mode)} />
        ))}
      </div>
      <div class="panel-foot elsewhere">
        <button type="button" class="button" onClick={() => host.run(settings().showsToday ? 'today' : 'lessons')}>
          {say('learn.title')}
        </button>
        <button type="button" class="button" onClick={() => host.run('library')}>
          {say('choose.library')}
        </button>
        <button type="button" class="button" onClick={() => host.run('gameCode')}>
          {say('choose.gameCode')}
        </button>
        <button type="button" class="button" disabled={!isSolo(host.status.mode)} onClick={() => host.run('editor')}>
          {say('choose.editor')}
        </button>
      </div>
    </Panel>
  )
}
