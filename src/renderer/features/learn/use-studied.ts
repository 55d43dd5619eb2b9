import { useLayoutEffect, useReducer } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { onStudiesChange, type Studied, studiedIn } from './studies'

export function useStudied(mode: ModeId): Studied | undefined {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0)
  useLayoutEffect(() => onStudiesChange(redraw), [])
  return studiedIn(mode)
}
