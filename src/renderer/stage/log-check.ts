// Undo, redo and Replay need a checked log. In a very long game the check is still running just after it opens.

import type { ModeId } from '../../shared/engine'
import { say } from '../../shared/i18n/say'
import type { GameStage } from '../contract/play-view'
import { dismissNotices, notify } from '../ui/notices'

const TOPIC = 'checking'
const waits = new WeakMap<object, (() => unknown)[]>()

/** Runs the work when the log is checked, showing progress if that takes a while. A new move cancels it. */
export function afterLogCheck<M extends ModeId>(stage: GameStage<M>, work: () => unknown): unknown {
  const { loop, session } = stage
  if (waits.has(stage)) return waits.get(stage)!.push(work)
  if (session.check.runFor()) return work()
  loop.dispatch('standBy')
  const queue = [work]
  const { state } = session
  const goOn = (): void => {
    const isWanted = session.state === state && loop.phase !== 'closed'
    if (isWanted && !session.check.runFor()) {
      notify({ text: say('session.checking', { share: session.check.progress }), topic: TOPIC, isProgress: true })
      return void setTimeout(goOn)
    }
    dismissNotices(TOPIC)
    if (isWanted) drain()
    else waits.delete(stage)
  }
  // A held key queues many calls. Each runs in a task of its own, so that the page stays responsive.
  const drain = (): void => {
    if (loop.phase !== 'closed') queue.shift()?.()
    if (queue.length > 0 && loop.phase !== 'closed') setTimeout(drain)
    else waits.delete(stage)
  }
  waits.set(stage, queue)
  return void setTimeout(goOn)
}
