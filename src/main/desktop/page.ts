// Main's line to the page. Messages wait while there is no page to hear them, and no page can keep main waiting.

import type { WebContents } from 'electron'
import { CHANNELS, type Message, type Notice } from '../../shared/ipc'
import type { Status } from '../../shared/ipc/commands'

const FLUSH_TIMEOUT_MS = 2000

export class Page {
  /** Undefined until a page has told us. */
  status: Status | undefined
  #contents: WebContents | undefined
  #waiting: Message[] = []
  #onFlushed: (() => void)[] = []

  get isListening(): boolean {
    return this.#contents !== undefined
  }

  attach(contents: WebContents): void {
    this.#contents = contents
    for (const message of this.#waiting.splice(0)) this.send(message)
  }

  detach(): void {
    this.#contents = undefined
    this.status = undefined
    for (const done of this.#onFlushed.splice(0)) done()
  }

  send(message: Message): void {
    if (this.#contents?.isDestroyed() === false) this.#contents.send(CHANNELS.message, message)
    // A new page is given the games and the bests as they are by then.
    else if (message.type !== 'bests' && message.type !== 'changedElsewhere') this.#waiting.push(message)
  }

  notify(notice: Notice): void {
    this.send({ type: 'notice', notice })
  }

  /** Pauses the game, and settles when main has all of it, or when it is plain that the page will not answer. */
  flush(): Promise<void> {
    if (!this.#contents) return Promise.resolve()
    this.send({ type: 'flush' })
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, FLUSH_TIMEOUT_MS)
      this.#onFlushed.push(() => {
        clearTimeout(timer)
        resolve()
      })
    })
  }

  /** The page answers each `flush` once, in order. */
  flushed(): void {
    this.#onFlushed.shift()?.()
  }
}
