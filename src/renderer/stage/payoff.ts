// What the player gets back: a cheer for each feat, and after a loss the coach's word. Autoplay earns neither.

import type { ModeId, StateOf } from '../../shared/engine'
import { bestKey, type Bests, LEAGUES } from '../../shared/records/bests'
import { setsRecords } from '../../shared/records/summary'
import type { Feat } from '../celebrations/feat'
import { afterFrame, el } from '../dom'
import { announce } from '../feedback/announcer'
import type { OnStage } from '../games/description'
import { GAME_VIEWS } from '../games/games'
import type { StepOf } from '../play/controller'
import type { Happening, Phase } from '../play/phase'
import { pace } from '../preferences'
import { coachNote } from './coach-note'
import type { Card } from './overlay'

const TEXT_MS = 3000

export class Payoff<M extends ModeId> {
  readonly #stage: OnStage<M>
  readonly #board: HTMLElement
  /** An ending that was opened, or come back to by redo, is old news. */
  #hasJustEnded = false
  #hasCheeredBest = false

  constructor(stage: OnStage<M>, board: HTMLElement) {
    this.#stage = stage
    this.#board = board
  }

  stepped(step: StepOf<M>, before: StateOf<M>, bests: Bests): void {
    if (step.events.length === 0) return
    const { mode, info, variant } = this.#stage.session
    const isOwn = setsRecords(info) && !info.help.includes('autoplay')
    const peak = Math.max(...LEAGUES.map((league) => bests[bestKey(variant, league)]?.peak ?? 0))
    const feat = GAME_VIEWS[mode].featOf(step, before, isOwn ? peak : Infinity)
    if (feat) this.#cheer(feat)
  }

  entered(cause: Happening, before: Phase): void {
    this.#hasJustEnded = cause === 'end' && before !== 'autoplay'
    this.#hasCheeredBest = false
  }

  /** Gives the card as it is to be shown. */
  receive(card: Card): Card {
    if (!this.#hasJustEnded) return card
    if (card.isBest && !this.#hasCheeredBest) this.#cheer({ kind: 'best' })
    this.#hasCheeredBest ||= card.isBest === true
    const { history } = this.#stage.session
    const isCoached = card.kind === 'lost' && history.cursor > 0
    return isCoached ? { ...card, foot: (gone) => coachNote(this.#stage, gone) } : card
  }

  /** The words are for everyone. The leaves are loaded on first use, and never for those who want no motion. */
  #cheer(feat: Feat): void {
    const [{ text }, board] = [feat, this.#board]
    afterFrame(() => {
      if (text && board.isConnected) {
        const words = el('strong', { class: 'cheer' }, text)
        board.before(words)
        announce(text)
        setTimeout(() => words.remove(), TEXT_MS)
      }
      if (pace() > 0) void import('../celebrations/celebrate').then(({ celebrate }) => celebrate(feat, board))
    })
  }
}
