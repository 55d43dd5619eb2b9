import { say } from '../../shared/i18n/say'
import { notify } from './notices'

export function reportFailure(error: unknown): void {
  console.error(error)
  notify({ text: say('coach.failed'), problem: true, topic: 'coach' })
}
