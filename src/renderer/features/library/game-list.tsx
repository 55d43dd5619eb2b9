// The list of games. Only the rows in view exist, so its length costs nothing.

import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { MODE_IDS } from '../../../shared/engine'
import { isChord } from '../../../shared/games/bindings'
import { say } from '../../../shared/i18n/say'
import { groupAttempts } from '../../../shared/records/attempts'
import type { ListedGame, Summary } from '../../../shared/records/summary'
import { recordsKey } from '../../../shared/records/tally'
import type { PanelsByGame } from '../../contract/game-view'
import { Select } from '../../ui/fields'
import { AttemptsRow, type GameAction, GameRow, ROW_REM } from './game-row'
import { type Cursor, moveCursor } from './list-cursor'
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
function ignoreDoubleClick(event: MouseEvent): void {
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
      groupAttempts(games).flatMap((run): (ListedGame | ListedGame[])[] =>
        run.length === 1 ? run : [run, ...(isOpen(run) ? run : [])],
      ),
    [games, unfolded],
  )
  const first = Math.max(0, Math.min(topRow, rows.length - ROWS_IN_VIEW) - ROWS_BEYOND)
  const onScroll = ({ scrollTop, firstElementChild }: HTMLElement): void =>
    setTopRow(Math.floor((scrollTop / firstElementChild!.clientHeight) * rows.length))
  const shown = rows.slice(first, topRow + ROWS_IN_VIEW + ROWS_BEYOND)

  const list = useRef<HTMLDivElement>(null)
  const [cursor, setCursor] = useState<Cursor>({ row: 0, column: 0 })
  const wantsFocus = useRef(false)
  // The cursor's row may have been scrolled away or deleted.
  const isCursorShown = cursor.row >= first && cursor.row < first + shown.length
  const row = isCursorShown ? cursor.row : Math.min(Math.max(topRow, first), rows.length - 1)
  const findButtons = (): HTMLElement[] => [
    ...list.current!.querySelectorAll<HTMLElement>(`[aria-posinset="${row + 1}"] button`),
  ]
  useLayoutEffect(() => {
    if (!wantsFocus.current) return
    wantsFocus.current = false
    const buttons = findButtons()
    const button = buttons[cursor.column] ?? buttons.at(-1)
    button?.focus({ preventScroll: true })
    button?.closest('li')!.scrollIntoView({ block: 'nearest' })
  }, [cursor])
  const onKeyDown = (event: KeyboardEvent): void => {
    const here = { row, column: cursor.column }
    const moved = isChord(event) ? undefined : moveCursor(here, event.key, rows.length, findButtons().length)
    if (!moved) return
    event.preventDefault()
    // After a deletion the list itself has the focus, and an arrow first goes to the row that took the place.
    const next = event.target === list.current && event.key.startsWith('Arrow') ? here : moved
    wantsFocus.current = true
    setCursor(next)
    if (next.row < first || next.row >= first + shown.length) setTopRow(next.row)
  }
  const onFocusIn = ({ target }: FocusEvent): void => {
    const item = (target as Element).closest('li')
    if (!item) return
    const buttons = [...item.querySelectorAll('button')]
    const column = buttons.length > 1 ? buttons.findIndex((button) => button === target) : cursor.column
    setCursor({ row: Number(item.ariaPosInSet) - 1, column })
  }
  return (
    <div
      ref={list}
      class="body games"
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onFocusIn={onFocusIn}
      onScroll={({ currentTarget }) => onScroll(currentTarget)}
    >
      <ul style={{ height: `${rows.length * ROW_REM}rem` }} onClickCapture={ignoreDoubleClick}>
        {shown.map((item, offset) => {
          const index = first + offset
          const common = { index, total: rows.length, panels, tabStop: index === row ? cursor.column : undefined }
          return Array.isArray(item) ? (
            <AttemptsRow
              key={`run ${item[0]!.id}`}
              {...common}
              games={item}
              isOpen={isOpen(item)}
              onToggle={() => toggle(item)}
            />
          ) : (
            <GameRow key={item.id} {...common} game={item} onAction={(action) => onAction(action, item)} />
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
