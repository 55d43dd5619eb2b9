import type { VNode } from 'preact'
import { SKILLS } from '../../../../shared/ai/versus/levels'
import { COMPUTER_LEVELS, type ComputerLevel } from '../../../../shared/engine'
import { computerMatch } from '../../../../shared/games/versus'
import { say } from '../../../../shared/i18n/say'
import type { Summary } from '../../../../shared/records/summary'
import { countMatchWins } from '../../../../shared/records/tally'
import { levelName } from '../play/words'

interface Props {
  readonly chosen: ComputerLevel
  readonly games: readonly Summary[]
  readonly onChoose: (level: ComputerLevel) => void
}

export function Levels({ chosen, games, onChoose }: Props): VNode {
  return (
    <div class="options levels" role="group" aria-label={say('versus.ready.level')}>
      {COMPUTER_LEVELS.map((level) => {
        const [won, lost] = countMatchWins(games, computerMatch(level, 1))
        const { piecesPerSecond, attackPerMinute } = SKILLS[level]
        return (
          <button type="button" class="option" aria-current={level === chosen} onClick={() => onChoose(level)}>
            <strong>{levelName(level)}</strong> <b>{won + lost > 0 && say('versus.ready.record', { won, lost })}</b>{' '}
            <span>{say('versus.ready.blurb', { level })}</span>{' '}
            <span>{say('versus.form', { piecesPerSecond, attackPerMinute })}</span>
          </button>
        )
      })}
    </div>
  )
}
