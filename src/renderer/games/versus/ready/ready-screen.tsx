// Before a match: who plays whom, with what, and for how many rounds.

import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { MATCH_LENGTHS, makePair, type VersusRules } from '../../../../shared/engine'
import { type Game, isUntouched, getStanding } from '../../../../shared/save/game'
import { computerMatch } from '../../../../shared/games/versus'
import type { Summary } from '../../../../shared/records/summary'
import { type MatchSetUp, OPPONENTS, type Settings } from '../../../../shared/settings/settings'
import { formatCount } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import { main } from '../../../bridge'
import { Switch } from '../../../panels/fields'
import { useSettings } from '../../../panels/hooks'
import { Frame } from '../../../panels/parts'
import { KeysPage } from '../../../panels/preferences/keys'
import { dealtGame } from '../../../play/new-games'
import { changeSettings } from '../../../preferences'
import type { SetUpProps } from '../../description'
import { Friends } from './friends'
import { Levels } from './levels'
import './ready.css'

function rulesOf({ match: { against, level, firstTo }, friends }: Settings): VersusRules {
  if (against === 'computer') return computerMatch(level, firstTo)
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

  if (isChangingKeys) {
    return (
      <Frame title={say('versus.ready.changeKeys')} size="tall" onClose={() => setChangingKeys(false)}>
        <KeysPage firstMode={settings.friends.every(({ pad }) => pad === null) ? 'versus' : 'bucket'} />
      </Frame>
    )
  }
  const { match } = settings
  const rules = rulesOf(settings)
  const change = (changes: Partial<MatchSetUp>): void => changeSettings({ match: { ...match, ...changes } })
  const opponents = OPPONENTS.map((id) => [id, say(`versus.ready.${id}`)] as const)
  return (
    <Frame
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
          <Levels chosen={match.level} games={games} onChoose={(level) => change({ level })} />
        ) : (
          <Friends rules={rules} games={games} onChangeKeys={() => setChangingKeys(true)} />
        )}
      </div>
      <div class="panel-foot ready-foot">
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
        <button type="button" class="button primary" autofocus onClick={() => begin(dealtGame('versus', rules))}>
          {say('versus.ready.start')}
        </button>
      </div>
    </Frame>
  )
}
