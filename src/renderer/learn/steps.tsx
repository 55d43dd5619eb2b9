import type { VNode } from 'preact'
import { say } from '../../shared/i18n/say'
import { times } from '../dom'

/** How far along a lesson or a set of puzzles is. */
export function Steps({ at, count }: { at: number; count: number }): VNode {
  return (
    <div class="steps" role="img" aria-label={say('learn.step', { step: at + 1, count })}>
      {times(count, (index) => (
        <i class={index < at ? 'past' : index === at ? 'now' : undefined} />
      ))}
    </div>
  )
}
