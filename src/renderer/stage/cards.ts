// The card that each phase lays over the board, if any.

import type { ModeId } from '../../shared/engine'
import { isSolo } from '../../shared/games/games'
import type { Bests } from '../../shared/records/bests'
import { say } from '../../shared/i18n/say'
import { main } from '../bridge'
import type { OnStage } from '../games/description'
import { controlName } from '../input/control-names'
import { endingCard } from './ending-card'
import type { Card } from './overlay'

export function isUnaidedRace<M extends ModeId>({ seat, session }: OnStage<M>): boolean {
  return isSolo(session.mode) && seat.situation.isRace && session.info.help.length === 0
}

function pauseCard<M extends ModeId>(stage: OnStage<M>): Card {
  const key = controlName(stage.session.mode, 'pause')
  return {
    kind: 'paused',
    title: say('paused.title'),
    text: key && say('paused.text', { key }),
    choices: [
      { label: say('command.resume'), run: () => stage.seat.tell('resume') },
      { label: say('choice.newGame'), run: () => stage.run('newGame') },
      ...(isUnaidedRace(stage) ? [{ label: say('race.hint'), run: () => stage.run('hint') }] : []),
    ],
  }
}

function exitCard<M extends ModeId>({ session, seat }: OnStage<M>): Card {
  return {
    kind: 'exit',
    title: say('exit.title'),
    text: say('exit.text', { key: controlName(session.mode, 'exit') ?? '' }),
    choices: [
      { label: say('exit.exit'), run: () => void main.request('run', 'quit') },
      { label: say('exit.stay'), run: () => seat.tell('resume') },
    ],
  }
}

/** `bests` are those of the other games. */
export function cardOf<M extends ModeId>(stage: OnStage<M>, bests: Bests): Card | undefined {
  const { phase } = stage.seat
  if (phase === 'paused') return pauseCard(stage)
  if (phase === 'askingToExit') return exitCard(stage)
  return phase === 'ended' ? endingCard(stage, bests) : undefined
}
