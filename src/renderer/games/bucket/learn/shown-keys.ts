import type { BucketAction } from '../../../../shared/engine'
import type { Key } from '../../../../shared/engine/placements'

/** The inputs of each key, as the log writes them. */
const KEY_INPUTS: readonly (readonly [Key, RegExp])[] = [
  ['holdLeft', /lL+/],
  ['holdRight', /rR+/],
  ['softDrop', /dD+/],
  ['down', /d/],
  ['half', /f/],
  ['left', /l/],
  ['right', /r/],
  ['cw', /c/],
  ['ccw', /a/],
  ['hold', /h/],
  ['drop', /x/],
]

/** The keys to show for an answer. */
export function toShownKeys(actions: readonly BucketAction[]): Key[] {
  const inputs = actions.filter((action) => typeof action === 'string').join('')
  return (inputs.match(/[a-z][A-Z]*/g) ?? []).flatMap((run) => KEY_INPUTS.find(([, form]) => form.test(run))?.[0] ?? [])
}
