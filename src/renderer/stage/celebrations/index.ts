// Celebrates achievements, and adds the coach's note to the card of a lost game. Autoplay gets neither.

import type { ModeId, StateOf } from '../../../shared/engine'
import { bestKey, type Bests, LEAGUES } from '../../../shared/records/bests'
import { setsRecords } from '../../../shared/records/summary'
import { announce } from '../../audio/announcer'
import type { Achievement, GameStage } from '../../contract/play-view'
import { afterFrame, el } from '../../platform/dom'
import { animationScale } from '../../platform/settings'
import type { StepOf } from '../../play/controller'
import type { Phase, PhaseEvent } from '../../play/phase'
import type { OverlayCard } from '../overlay'

const TEXT_MS = 3000

export class Celebrations<M extends ModeId> {
  readonly #stage: GameStage<M>
  readonly #board: HTMLElement
  readonly #createCoachNote: (gone: AbortSignal) => HTMLElement
  /** False for an ending that was opened from a file or reached by redo. */
  #hasJustEnded = false
  #hasCelebratedBest = false

  constructor(stage: GameStage<M>, board: HTMLElement, createCoachNote: (gone: AbortSignal) => HTMLElement) {
    this.#createCoachNote = createCoachNote
    this.#stage = stage
    this.#board = board
  }

  onStep(step: StepOf<M>, before: StateOf<M>, bests: Bests): void {
    if (step.events.length === 0) return
    const { info, variant } = this.#stage.session
    const isOwn = setsRecords(info) && !info.help.includes('autoplay')
    const peak = Math.max(...LEAGUES.map((league) => bests[bestKey(variant, league)]?.peak ?? 0))
    const achievement = this.#stage.game.findAchievement(step, before, isOwn ? peak : Infinity)
    if (achievement) this.#celebrate(achievement)
  }

  onPhase(cause: PhaseEvent, before: Phase): void {
    this.#hasJustEnded = cause === 'end' && before !== 'autoplay'
    this.#hasCelebratedBest = false
  }

  /** Celebrates a new best, and returns the card with the coach's note if it gets one. */
  decorateCard(card: OverlayCard): OverlayCard {
    if (!this.#hasJustEnded) return card
    if (card.isBest && !this.#hasCelebratedBest) this.#celebrate({ kind: 'best' })
    this.#hasCelebratedBest ||= card.isBest === true
    const { history } = this.#stage.session
    const isCoached = card.kind === 'lost' && history.cursor > 0
    return isCoached ? { ...card, createFooter: this.#createCoachNote } : card
  }

  /** The text is always shown. The leaves load on first use, and never if animation is off. */
  #celebrate(achievement: Achievement): void {
    const [{ text }, board] = [achievement, this.#board]
    afterFrame(() => {
      if (text && board.isConnected) {
        const words = el('strong', { class: 'cheer' }, text)
        board.before(words)
        announce(text)
        setTimeout(() => words.remove(), TEXT_MS)
      }
      if (animationScale() > 0)
        void import('./celebrate').then(({ playCelebration }) => playCelebration(achievement, board))
    })
  }
}
