// The page's side of the computer's thread, which is loaded only for a match against it.

import type { Think } from '../../../../shared/ai/versus/computer'
import type { ComputerLevel } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { afterFirstPaint } from '../../../platform/first-paint'
import { notify } from '../../../ui/notices'

function reportFailure(error: unknown): void {
  console.error(error)
  notify({ text: say('versus.computerFailed'), problem: true, topic: 'computer' })
}

export function thinkerAt(level: ComputerLevel): Think {
  // Starting the thread takes longer than a fast level's first shape, so it is done during the count.
  afterFirstPaint(
    () => void import('./ask-computer').then(({ ask }) => ask((computer) => computer.wake())).catch(reportFailure),
  )
  return (view, seed, answer) =>
    void import('./ask-computer')
      .then(({ ask }) => ask((computer) => computer.plan(view, level, seed)))
      .then(answer, reportFailure)
}
