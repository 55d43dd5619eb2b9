// Notices that either process may have to give.

import type { Notice } from '.'
import { say } from '../i18n/say'

export const historyLostNotice = (): Notice => ({ text: say('file.history-lost'), topic: 'history' })

/** For a command that failed in a way that nothing more specific explains. */
export function failureNotice(error: unknown): Notice {
  const cause = error instanceof Error ? error.message : String(error)
  return { text: say('app.failed', { cause }), problem: true, topic: 'failure' }
}
