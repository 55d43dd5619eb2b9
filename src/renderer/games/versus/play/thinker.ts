// Asks the computer's worker for its moves. The worker is loaded only for a match against it.

import type { Think } from '../../../../shared/ai/versus/computer'
import type { Opponent } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { afterFirstPaint } from '../../../platform/first-paint'
import { notify } from '../../../ui/notices'

function reportFailure(error: unknown): void {
  console.error(error)
  notify({ text: say('versus.computerFailed'), problem: true, topic: 'computer' })
}

export function createThinker(opponent: Opponent): Think {
  // Starting the worker takes longer than a fast level's first piece, so it is done during the countdown.
  afterFirstPaint(
    () => void import('./ask-computer').then(({ ask }) => ask((computer) => computer.wake())).catch(reportFailure),
  )
  return (view, seed, answer) =>
    void import('./ask-computer')
      .then(({ ask }) => ask((computer) => computer.plan(view, opponent, seed)))
      .then(answer, reportFailure)
}
