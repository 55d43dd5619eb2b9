// The list of games. Only the rows in view exist, so its length costs nothing.

import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { MODE_IDS } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import { foldAttempts } from '../../../shared/records/attempts'
import type { ListedGame, Summary } from '../../../shared/records/summary'
import { recordsKey } from '../../../shared/records/tally'
import type { PanelsByGame } from '../../contract/game-view'
import { Select } from '../../ui/fields'
import { AttemptsRow, type GameAction, GameRow, ROW_REM } from './game-row'
import { listPlayedVariants } from './variants'

type Filter = (game: Summary) => boolean

const ROWS_IN_VIEW = 10
const ROWS_BEYOND = 4

const KINDS = {
  any: () => true,
  unfinished: ({ ending }) => ending === null,
  won: ({ ending }) => ending === 'won',
  lost: ({ ending }) => ending === 'lost',
  daily: ({ origin }) => origin === 'daily',
  imported: ({ origin }) => origin === 'imported',
  unassisted: ({ help }) => help.length === 0,
  assisted: ({ help }) => help.length > 0,
} satisfies Record<string, Filter>

type Kind = keyof typeof KINDS

function variantFilters(games: readonly Summary[]): { id: string; label: string; fits: Filter }[] {
  const modes = MODE_IDS.map((mode) => ({
    id: `mode:${mode}`,
    label: say('library.filter.mode', { mode: say(`mode.${mode}`) }),
    fits: (game: Summary) => game.mode === mode,
  }))
  const variants = listPlayedVariants(games).map(([key, variant]) => ({
    id: `variant:${recordsKey(key)}`,
    label: say('library.filter.variant', { variant }),
    fits: (game: Summary) => recordsKey(game.variant) === recordsKey(key),
  }))
  return [{ id: 'all', label: say('library.filter.all'), fits: () => true }, ...modes, ...variants]
}

interface Props {
  readonly panels: PanelsByGame
  readonly games: readonly ListedGame[]
  readonly onAction: (action: GameAction, game: ListedGame) => void
}

/** The next row slides under the pointer as one is deleted, so the second click of a pair must not reach it. */
function oneClickAGesture(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation()
}

function Rows({ panels, games, onAction }: Props): VNode {
  const [topRow, setTopRow] = useState(0)
  // By game, so that a run stays open whichever of its attempts is deleted.
  const [unfolded, setUnfolded] = useState<ReadonlySet<string>>(new Set())
  const isOpen = (run: readonly ListedGame[]): boolean => run.some(({ id }) => unfolded.has(id))
  const toggle = (run: readonly ListedGame[]): void => {
    const next = new Set(unfolded)
    for (const { id } of run) next[isOpen(run) ? 'delete' : 'add'](id)
    setUnfolded(next)
  }
  const rows = useMemo(
    () =>
      foldAttempts(games).flatMap((run): (ListedGame | ListedGame[])[] =>
        run.length === 1 ? run : [run, ...(isOpen(run) ? run : [])],
      ),
    [games, unfolded],
  )
  const first = Math.max(0, Math.min(topRow, rows.length - ROWS_IN_VIEW) - ROWS_BEYOND)
  const onScroll = ({ scrollTop, firstElementChild }: HTMLElement): void =>
    setTopRow(Math.floor((scrollTop / firstElementChild!.clientHeight) * rows.length))
  return (
    <div class="body games" tabIndex={-1} onScroll={({ currentTarget }) => onScroll(currentTarget)}>
      <ul style={{ height: `${rows.length * ROW_REM}rem` }} onClickCapture={oneClickAGesture}>
        {rows.slice(first, topRow + ROWS_IN_VIEW + ROWS_BEYOND).map((row, offset) => {
          const common = { index: first + offset, total: rows.length, panels }
          return Array.isArray(row) ? (
            <AttemptsRow
              key={`run ${row[0]!.id}`}
              {...common}
              games={row}
              isOpen={isOpen(row)}
              onToggle={() => toggle(row)}
            />
          ) : (
            <GameRow key={row.id} {...common} game={row} onAction={(action) => onAction(action, row)} />
          )
        })}
      </ul>
    </div>
  )
}

export function GameList({ panels, games, onAction }: Props): VNode {
  const [variant, setVariant] = useState('all')
  const [kind, setKind] = useState<Kind>('any')
  const variants = variantFilters(games)
  const chosen = variants.find(({ id }) => id === variant)
  const shown = games.filter((game) => (chosen?.fits(game) ?? true) && KINDS[kind](game))
  const kinds = (Object.keys(KINDS) as Kind[]).map((id) => [id, say(`library.kind.${id}`)] as const)
  return (
    <>
      <div class="filters">
        <Select
          label={say('library.variant')}
          value={variant}
          options={variants.map(({ id, label }) => [id, label])}
          onChange={setVariant}
        />
        <Select label={say('library.result')} value={kind} options={kinds} onChange={setKind} />
        <span class="soft" role="status">
          {say('library.count', { count: shown.length })}
        </span>
      </div>
      {shown.length > 0 ? (
        <Rows panels={panels} key={variant + kind} games={shown} onAction={onAction} />
      ) : (
        <p class="nothing">{games.length > 0 ? say('library.noneFits') : say('library.empty')}</p>
      )}
    </>
  )
}
