// Undo, redo and Replay need the log to have been replayed, which in a very long game is still under way after opening.

import type { ModeId } from '../../shared/engine'
import { say } from '../../shared/i18n/say'
import type { OnStage } from '../games/description'
import { dismissNotices, notify } from '../shell/notices'

const TOPIC = 'checking'
const waits = new WeakMap<object, (() => unknown)[]>()

/** Does the work at once if it can, and otherwise after a wait with its progress shown. Playing on calls it off. */
export function onceChecked<M extends ModeId>(stage: OnStage<M>, work: () => unknown): unknown {
  const { seat, session } = stage
  if (waits.has(stage)) return waits.get(stage)!.push(work)
  if (session.check.hurry()) return work()
  seat.tell('standBy')
  const queue = [work]
  const { state } = session
  const goOn = (): void => {
    const isWanted = session.state === state && seat.phase !== 'closed'
    if (isWanted && !session.check.hurry()) {
      notify({ text: say('session.checking', { share: session.check.progress }), topic: TOPIC, isProgress: true })
      return void setTimeout(goOn)
    }
    dismissNotices(TOPIC)
    if (isWanted) drain()
    else waits.delete(stage)
  }
  // A key that was held down has asked many times over, and each gets a turn of the page's loop to itself.
  const drain = (): void => {
    if (seat.phase !== 'closed') queue.shift()?.()
    if (queue.length > 0 && seat.phase !== 'closed') setTimeout(drain)
    else waits.delete(stage)
  }
  waits.set(stage, queue)
  return void setTimeout(goOn)
}
