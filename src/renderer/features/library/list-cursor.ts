// Where the keyboard is in the list of games. The whole list is one stop for Tab, and the arrows move within it.

export interface Cursor {
  readonly row: number
  /** Which of the row's buttons. It is kept while passing a row with fewer. */
  readonly column: number
}

const ROWS_A_PAGE = 5

const clamp = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1))

/** Undefined for a key that does not move it. `columns` is the number of buttons in the cursor's row. */
export function moveCursor({ row, column }: Cursor, key: string, rows: number, columns: number): Cursor | undefined {
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -ROWS_A_PAGE, PageDown: ROWS_A_PAGE, Home: -rows, End: rows }[key]
  if (down) return { row: clamp(row + down, rows), column }
  const across = { ArrowLeft: -1, ArrowRight: 1 }[key]
  return across ? { row, column: clamp(clamp(column, columns) + across, columns) } : undefined
}
