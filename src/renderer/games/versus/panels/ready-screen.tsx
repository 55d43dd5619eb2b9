// Before a match: who plays whom, with what, and for how many rounds.

import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { makePair, MATCH_LENGTHS, type VersusRules } from '../../../../shared/engine'
import { computerMatch } from '../../../../shared/games/versus'
import { formatCount } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { Summary } from '../../../../shared/records/summary'
import { type Game, getStanding, isUntouched } from '../../../../shared/save/game'
import { type MatchSetUp, OPPONENTS, type Settings } from '../../../../shared/settings/settings'
import type { SetUpProps } from '../../../contract/game-view'
import { KeysPage } from '../../../features/preferences/keys'
import { padOwners } from '../../../input/gamepad/owners'
import { capturePads } from '../../../input/gamepad/targets'
import { main } from '../../../platform/bridge'
import { changeSettings } from '../../../platform/settings'
import { createGame } from '../../../play/new-games'
import { Switch } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { Panel } from '../../../ui/parts'
import { getChosenOpponent } from '../play/opponent'
import { findMissingPad } from '../play/pads'
import { Friends } from './friends'
import { Levels } from './levels'
import './ready.css'

function getChosenRules(settings: Settings): VersusRules {
  const {
    match: { against, firstTo },
    friends,
  } = settings
  if (against === 'computer') return computerMatch(getChosenOpponent(settings), firstTo)
  const players = makePair((side) => ({
    name: friends[side].name.trim(),
    handicap: friends[side].handicap,
    computer: null,
  }))
  return { firstTo, players }
}

export function ReadyScreen({ begin, resume }: SetUpProps): VNode {
  const settings = useSettings()
  const [games, setGames] = useState<readonly Summary[]>([])
  const [current, setCurrent] = useState<Game | null>(null)
  const [isChangingKeys, setChangingKeys] = useState(false)
  useEffect(() => {
    void main.request('listGames').then(setGames)
    void main.request('currentGame', 'versus').then(setCurrent)
  }, [])
  const [, redraw] = useState({})
  useEffect(() => padOwners.onChange(() => redraw({})), [])
  const rules = getChosenRules(settings)
  const missingPad = findMissingPad(rules)
  useEffect(() => (missingPad && !isChangingKeys ? capturePads(missingPad.claim) : undefined))

  if (isChangingKeys) {
    return (
      <Panel title={say('versus.ready.changeKeys')} size="tall" onClose={() => setChangingKeys(false)}>
        <KeysPage firstMode={settings.friends.every(({ pad }) => pad === null) ? 'versus' : 'bucket'} />
      </Panel>
    )
  }
  const { match } = settings
  const change = (changes: Partial<MatchSetUp>): void => changeSettings({ match: { ...match, ...changes } })
  const opponents = OPPONENTS.map((id) => [id, say(`versus.ready.${id}`)] as const)
  return (
    <Panel
      title={say('mode.versus')}
      size="tall"
      beside={
        <Switch
          label={say('versus.ready.against')}
          value={match.against}
          options={opponents}
          onChange={(against) => change({ against })}
        />
      }
    >
      <div class="body ready">
        {match.against === 'computer' ? (
          <Levels games={games} />
        ) : (
          <Friends rules={rules} games={games} onChangeKeys={() => setChangingKeys(true)} />
        )}
      </div>
      <div class="panel-foot ready-foot">
        <p class="pad-prompt" role="status">
          {missingPad?.prompt}
        </p>
        <span aria-hidden="true">{say('versus.firstTo')}</span>
        <Switch
          label={say('versus.firstTo')}
          value={match.firstTo}
          options={MATCH_LENGTHS.map((rounds) => [rounds, formatCount(rounds)])}
          onChange={(firstTo) => change({ firstTo })}
        />
        <span class="grow" />
        {current && !getStanding(current).over && !isUntouched(current) && (
          <button type="button" class="button" onClick={() => resume(current)}>
            {say('versus.ready.resume')}
          </button>
        )}
        <button
          type="button"
          class="button primary"
          autofocus
          disabled={!!missingPad}
          onClick={() => begin(createGame('versus', rules))}
        >
          {say('versus.ready.start')}
        </button>
      </div>
    </Panel>
  )
}
