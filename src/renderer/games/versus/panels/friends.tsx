// Two people get ready. The buckets to try their keys in are a real match, which starts afresh when either tops out.

import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { SIDES, versusMode, type VersusRules, type VersusState } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import type { Summary } from '../../../../shared/records/summary'
import { countMatchWins } from '../../../../shared/records/tally'
import { randomSeed } from '../../../play/new-games'
import { ScratchBoard } from '../../../ui/scratch-board'
import { VERSUS_PLAY } from '../play'
import { sayTally } from '../play/words'
import { FriendFields } from './friend-fields'

interface Props {
  readonly rules: VersusRules
  readonly games: readonly Summary[]
  readonly onChangeKeys: () => void
}

export function Friends({ rules, games, onChangeKeys }: Props): VNode {
  const [seed, setSeed] = useState(randomSeed)
  const start = useMemo(() => versusMode.start(rules, seed), [seed, JSON.stringify(rules)])
  const refillWhenFull = (_: unknown, { stage }: VersusState): boolean => {
    if (stage !== 'playing') setSeed(randomSeed())
    return stage === 'playing'
  }
  const tally = countMatchWins(games, rules)
  return (
    <>
      <div class="friends">
        {SIDES.map((side) => (
          <FriendFields side={side} rules={rules} />
        ))}
      </div>
      {rules.players.some(({ handicap }) => handicap > 0) && (
        <p class="soft">{say('versus.ready.handicap.explained')}</p>
      )}
      {tally[0] + tally[1] > 0 && <p class="tally">{sayTally(rules, tally)}</p>}
      <div class="try-out">
        <ScratchBoard game={VERSUS_PLAY} start={start} label={say('versus.ready.tryOut')} onTurn={refillWhenFull} />
        <div class="line">
          <p class="soft grow">{say('versus.ready.tryIt')}</p>
          <button type="button" class="button small" onClick={onChangeKeys}>
            {say('versus.ready.changeKeys')}
          </button>
        </div>
      </div>
    </>
  )
}
