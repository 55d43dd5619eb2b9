// Sends messages to the page. They are queued while there is no page, and a hung page cannot block main.

import type { WebContents } from 'electron'
import { CHANNELS, type Message, type Notice } from '../../shared/ipc'
import type { Status } from '../../shared/ipc/commands'

const FLUSH_TIMEOUT_MS = 2000

export class Page {
  /** Undefined until the page has sent its status. */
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
    // These need no queueing, because a new page gets the latest games and bests when it starts.
    else if (message.type !== 'bests' && message.type !== 'changedElsewhere') this.#waiting.push(message)
  }

  notify(notice: Notice): void {
    this.send({ type: 'notice', notice })
  }

  /** Pauses the game. Resolves when the page has sent all its moves, or after a timeout. */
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
