// The card over the board when a game is paused, won or lost, or the player asks to exit.

import type { ModeId, RankedBy } from '../../shared/engine'
import { isSolo } from '../../shared/games/games'
import { say } from '../../shared/i18n/say'
import { type BestComparison, type Bests, compareWithBest, formatFigure } from '../../shared/records/bests'
import type { ButtonAction, GameStage } from '../contract/play-view'
import { controlName } from '../input/names'
import { main } from '../platform/bridge'
import type { OverlayCard } from './overlay'

function describeRecord(verdict: BestComparison | null, rankedBy: RankedBy): string | undefined {
  if (verdict?.kind !== 'behind') return verdict ? say(`verdict.${verdict.kind}`, verdict) : undefined
  const { league, figure } = verdict
  return say('verdict.behind', { league, best: formatFigure(figure, rankedBy) })
}

function endingCard<M extends ModeId>(stage: GameStage<M>, bests: Bests): OverlayCard {
  const { session, loop } = stage
  const { over, clockMs } = session.standing
  const { title, isWin, text, stats, offer, next } = stage.game.getEnding(
    session.state,
    clockMs ?? session.info.playedMs,
  )
  const possible = next.filter((command) => command === 'newGame' || session.history.cursor > 0)
  const choices = possible.map((command): ButtonAction => ({
    label: say(`choice.${command}`),
    run: () => stage.run(command),
  }))
  if (offer) choices.unshift({ label: offer.label, run: () => stage.begin(offer.nextGame()) })
  const keepGoing = { label: say('choice.keepGoing'), run: () => loop.dispatch('resume') }
  const actions = over ? choices : [keepGoing, ...choices.slice(0, 2)]
  const { entry } = session
  const verdict = compareWithBest(entry, bests)
  const isBest = text === undefined && verdict?.kind === 'new-best'
  // A game that can go on is not behind yet.
  const record = over || verdict?.kind !== 'behind' ? describeRecord(verdict, entry.rankedBy) : undefined
  // Most games end in a loss, the best ones too. What matters then is the record.
  const leadsWithBest = isBest && !isWin
  return {
    kind: isWin ? 'won' : 'lost',
    title: leadsWithBest ? say('verdict.headline', { isAssisted: session.info.help.length > 0 }) : title,
    text: leadsWithBest ? `+${formatFigure(entry.score - verdict.figure, entry.rankedBy)}` : (text ?? record),
    isBest,
    stats,
    actions: stage.followUp ? [stage.followUp, ...actions.slice(0, 2)] : actions,
  }
}

export function isUnaidedRace<M extends ModeId>({ loop, session }: GameStage<M>): boolean {
  return isSolo(session.mode) && loop.situation.isRace && session.info.help.length === 0
}

function pauseCard<M extends ModeId>(stage: GameStage<M>): OverlayCard {
  const { mode, state } = stage.session
  const missingPad = stage.game.getMissingPad?.(state)
  if (missingPad) {
    const setUp = { label: say('paused.changeDevices'), run: () => stage.run(`mode:${mode}`) }
    return { kind: 'paused', title: say('paused.title'), text: missingPad.prompt, actions: [setUp] }
  }
  const key = controlName(mode, 'pause', stage.game.getBindings?.(stage.loop.state))
  return {
    kind: 'paused',
    title: say('paused.title'),
    text: key && say('paused.text', { key }),
    actions: [
      { label: say('command.resume'), run: () => stage.loop.dispatch('resume') },
      { label: say('choice.newGame'), run: () => stage.run('newGame') },
      ...(isUnaidedRace(stage) ? [{ label: say('race.hint'), run: () => stage.run('hint') }] : []),
    ],
  }
}

function exitCard<M extends ModeId>({ session, loop }: GameStage<M>): OverlayCard {
  return {
    kind: 'exit',
    title: say('exit.title'),
    text: say('exit.text', { key: controlName(session.mode, 'exit') ?? '' }),
    actions: [
      { label: say('exit.exit'), run: () => void main.request('run', 'quit') },
      { label: say('exit.stay'), run: () => loop.dispatch('resume') },
    ],
  }
}

/** `bests` are those of the other games. */
export function getCard<M extends ModeId>(stage: GameStage<M>, bests: Bests): OverlayCard | undefined {
  const { phase } = stage.loop
  if (phase === 'paused') return pauseCard(stage)
  if (phase === 'askingToExit') return exitCard(stage)
  return phase === 'ended' ? endingCard(stage, bests) : undefined
}
