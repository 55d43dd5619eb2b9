import type { VNode } from 'preact'
import { variantName } from '../../../shared/games/variant-key'
import { type ListedGame, gameTag } from '../../../shared/records/summary'
import { say } from '../../../shared/i18n/say'
import { formatDate } from '../../dates'
import { explanationOf } from '../../shell/tag'
import { panelsOf } from '../game-panels'
import { IconButton } from '../parts'
import { outcomeOf } from './words'

export const ROW_REM = 4.25

const ACTIONS = [
  ['resume', 'play'],
  ['replay', 'replay'],
  ['review', 'chart'],
  ['saveCopy', 'save'],
  ['delete', 'bin'],
] as const

export type GameAction = (typeof ACTIONS)[number][0]

interface Place {
  readonly index: number
  readonly total: number
}

function placed({ index, total }: Place): object {
  return {
    style: { top: `${index * ROW_REM}rem`, height: `${ROW_REM}rem` },
    'aria-posinset': index + 1,
    'aria-setsize': total,
  }
}

export function GameRow(props: Place & { game: ListedGame; onAction: (action: GameAction) => void }): VNode {
  const { game, onAction } = props
  const { Thumbnail } = panelsOf(game.mode)
  const [variant, tag, why] = [variantName(game.variant), gameTag(game), explanationOf(game)]
  return (
    <li {...placed(props)} aria-label={say('library.row', { variant, outcome: outcomeOf(game) })}>
      <Thumbnail picture={game.picture} />
      <div class="about">
        <p>
          <strong>{variant}</strong>{' '}
          <span class="tag" title={why ? say(why) : undefined}>
            {tag && say(`tag.${tag}`)}
          </span>
        </p>
        <p>{outcomeOf(game)}</p>
        <p class="soft">{formatDate(game.playedAt)}</p>
      </div>
      {ACTIONS.map(([action, icon]) => (
        <IconButton
          icon={icon}
          label={say(`library.action.${action}`)}
          kind="quiet small"
          onClick={() => onAction(action)}
        />
      ))}
    </li>
  )
}

/** Stands for a run of attempts at a race, which it shows or hides. */
export function AttemptsRow(
  props: Place & { games: readonly ListedGame[]; isOpen: boolean; onToggle: () => void },
): VNode {
  const { games, isOpen, onToggle } = props
  const latest = games[0]!
  const { Thumbnail } = panelsOf(latest.mode)
  const variant = variantName(latest.variant)
  const outcome = say('library.attempts', { count: games.length })
  return (
    <li {...placed(props)} aria-label={say('library.row', { variant, outcome })}>
      <Thumbnail picture={latest.picture} />
      <div class="about">
        <p>
          <strong>{variant}</strong>
        </p>
        <p>{outcome}</p>
        <p class="soft">{formatDate(latest.playedAt)}</p>
      </div>
      <button type="button" class="button small" aria-expanded={isOpen} onClick={onToggle}>
        {say(isOpen ? 'library.attempts.hide' : 'library.attempts.show')}
      </button>
    </li>
  )
}
