// Turns what the store reports into messages for the page, in the player's words.

import { say } from '../../shared/i18n/say'
import type { Message, Notice } from '../../shared/ipc'
import { historyLostNotice } from '../../shared/ipc/notices'
import { describeError } from '../files/describe-error'
import type { Report } from '../store/data-folder'
import type { StoreEvent } from '../store/store'

function toNotice(report: Report): Notice {
  switch (report.type) {
    case 'writeFailed': {
      const text = say('store.failing', { cause: describeError(report.error, 'write') })
      return { text, problem: true, offer: 'saveAs', topic: 'storing' }
    }
    case 'writeRecovered':
      return { text: say('store.working'), topic: 'storing' }
    case 'unreadable': {
      const { what, error } = report
      const id = what === 'game' ? 'store.game-unreadable' : (`store.unreadable.${what}` as const)
      return { text: say(id, { cause: describeError(error, 'read') }), problem: true, topic: `unreadable ${what}` }
    }
    case 'damaged': {
      const { what, aside } = report
      return { text: say(`damaged.${what}`, { aside }), problem: true, topic: `damaged ${what}` }
    }
    case 'gameDamaged': {
      const { error, isRecovered, aside } = report
      const text = say('damaged.game', { cause: describeError(error, 'read'), recovered: isRecovered, aside })
      return { text, problem: true, topic: 'damaged game' }
    }
    case 'historyLost':
      return historyLostNotice()
    case 'historySetAside':
      return { text: say('store.history-kept', { aside: report.aside }), topic: 'history' }
    case 'bothKept':
      return { text: say('store.both-kept'), topic: 'conflict' }
  }
}

export function toMessage(event: StoreEvent): Message {
  return event.type === 'bests' || event.type === 'changedElsewhere'
    ? event
    : { type: 'notice', notice: toNotice(event) }
}
