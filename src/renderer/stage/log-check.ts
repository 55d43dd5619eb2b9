// Undo, redo and Replay need the log to have been replayed, which in a very long game is still under way after opening.

import type { ModeId } from '../../shared/engine'
import { say } from '../../shared/i18n/say'
import type { GameStage } from '../contract/play-view'
import { dismissNotices, notify } from '../ui/notices'

const TOPIC = 'checking'
const waits = new WeakMap<object, (() => unknown)[]>()

/** Does the work at once if it can, and otherwise after a wait with its progress shown. Playing on calls it off. */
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
  // A key that was held down has asked many times over, and each gets a turn of the page's loop to itself.
  const drain = (): void => {
    if (loop.phase !== 'closed') queue.shift()?.()
    if (queue.length > 0 && loop.phase !== 'closed') setTimeout(drain)
    else waits.delete(stage)
  }
  waits.set(stage, queue)
  return void setTimeout(goOn)
}
