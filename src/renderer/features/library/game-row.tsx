import type { VNode } from 'preact'
import { isSolo } from '../../../shared/games/games'
import { variantName } from '../../../shared/games/variant-key'
import { formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { gameTag, type ListedGame } from '../../../shared/records/summary'
import type { PanelsByGame } from '../../contract/game-view'
import { formatDate } from '../../ui/dates'
import { IconButton } from '../../ui/parts'
import { explainTag } from '../../ui/tag'

function describeOutcome(game: ListedGame): string {
  const { mode, ending, isCurrent, score, result, race, rankedBy, playedMs, origin } = game
  const state = ending ?? (isCurrent ? 'current' : 'abandoned')
  if (!isSolo(mode)) return say('library.outcome.match', { state, left: score, right: result.peak })
  if (rankedBy === 'duration') return say('library.outcome.survived', { state, time: formatTime(score) })
  // Nearly every game ends in a loss, the best ones too, so the score speaks for itself.
  if (state === 'lost' && rankedBy === 'score') return say('look.points', { score })
  // An imported game often stops before its end, though nobody gave it up.
  if (state === 'abandoned' && origin === 'imported') return say('look.points', { score })
  if (!race) return say('library.outcome.score', { state, score })
  if (rankedBy === 'score')
    return say(ending === 'won' ? 'library.outcome.finished' : 'library.outcome.score', { state, score })
  if (ending === 'won') return say('library.outcome.time', { time: formatTime(playedMs, 2) })
  return say('library.outcome.race', { state, progress: Math.max(0, race.progress) })
}

export const ROW_REM = 4.25

const ACTIONS = [
  ['resume', 'play'],
  ['replay', 'replay'],
  ['review', 'chart'],
  ['saveCopy', 'save'],
  ['delete', 'bin'],
] as const

export type GameAction = (typeof ACTIONS)[number][0]

interface RowProps {
  readonly index: number
  readonly total: number
  readonly panels: PanelsByGame
  /** The button that Tab stops at, if it is in this row. */
  readonly tabStop: number | undefined
}

function rowAttributes({ index, total }: RowProps): object {
  return {
    style: { top: `${index * ROW_REM}rem`, height: `${ROW_REM}rem` },
    'aria-posinset': index + 1,
    'aria-setsize': total,
  }
}

export function GameRow(props: RowProps & { game: ListedGame; onAction: (action: GameAction) => void }): VNode {
  const { game, onAction } = props
  const { Thumbnail } = props.panels[game.mode]
  const [variant, tag, why] = [variantName(game.variant), gameTag(game), explainTag(game)]
  return (
    <li {...rowAttributes(props)} aria-label={say('library.row', { variant, outcome: describeOutcome(game) })}>
      <Thumbnail picture={game.picture} />
      <div class="about">
        <p>
          <strong>{variant}</strong>{' '}
          <span class="tag" title={why ? say(why) : undefined}>
            {tag && say(`tag.${tag}`)}
          </span>
        </p>
        <p>{describeOutcome(game)}</p>
        <p class="soft">
          {formatDate(game.playedAt)}
          {game.fileName && (
            <>
              {' '}
              · <bdi>{game.fileName}</bdi>
            </>
          )}
        </p>
      </div>
      {ACTIONS.map(([action, icon], column) => (
        <IconButton
          icon={icon}
          label={say(`library.action.${action}`)}
          kind="quiet small"
          tabIndex={column === props.tabStop ? 0 : -1}
          onClick={() => onAction(action)}
        />
      ))}
    </li>
  )
}

/** Stands for several attempts at a race or from a save, and shows or hides them. */
export function AttemptsRow(
  props: RowProps & { games: readonly ListedGame[]; isOpen: boolean; onToggle: () => void },
): VNode {
  const { games, isOpen, onToggle } = props
  const latest = games[0]!
  const { Thumbnail } = props.panels[latest.mode]
  const variant = variantName(latest.variant)
  const title = latest.fileName ?? variant
  const outcome = say(latest.fileName ? 'library.saveAttempts' : 'library.attempts', { variant, count: games.length })
  return (
    <li {...rowAttributes(props)} aria-label={say('library.row', { variant: title, outcome })}>
      <Thumbnail picture={latest.picture} />
      <div class="about">
        <p>
          <strong>
            <bdi>{title}</bdi>
          </strong>
        </p>
        <p>{outcome}</p>
        <p class="soft">{formatDate(latest.playedAt)}</p>
      </div>
      <button
        type="button"
        class="button small"
        tabIndex={props.tabStop === undefined ? -1 : 0}
        aria-expanded={isOpen}
        onClick={onToggle}
      >
        {say(isOpen ? 'library.attempts.hide' : 'library.attempts.show')}
      </button>
    </li>
  )
}
