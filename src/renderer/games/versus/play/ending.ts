// What is said and offered when a match is over.

import { measureRates, suggestOpponent } from '../../../../shared/ai/versus/even-level'
import { countWins, findWinner, makePair, type VersusState } from '../../../../shared/engine'
import { computerMatch, findOpponent } from '../../../../shared/games/versus'
import { formatTime } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import { countMatchWins } from '../../../../shared/records/tally'
import type { Game } from '../../../../shared/save/game'
import type { Ending, GameStage } from '../../../contract/play-view'
import { main } from '../../../platform/bridge'
import { createGame } from '../../../play/new-games'
import { showCaption } from '../../../ui/caption'
import { chooseOpponent } from './opponent'
import { levelName, playerValues, sayTally } from './words'

function offerEvenFight(match: VersusState): Pick<Ending, 'text' | 'offer'> {
  const played = findOpponent(match.rules)
  if (!played) return { text: '' }
  const opponent = suggestOpponent(match, played)
  if (opponent === played) return { text: say('versus.even.same') }
  const nextGame = (): Game => {
    chooseOpponent(opponent)
    return createGame('versus', computerMatch(opponent, match.rules.firstTo))
  }
  if (typeof opponent !== 'number') {
    const text = say('versus.even.custom', { skill: opponent.skill, pace: opponent.piecesPerMinute / 60 })
    return { text, offer: { label: say('versus.even.playCustom'), nextGame } }
  }
  const name = levelName(opponent)
  return { text: say('versus.even.other', { name }), offer: { label: say('versus.even.play', { name }), nextGame } }
}

export function getEnding(match: VersusState, playedMs: number): Ending {
  const winner = findWinner(match) ?? 0
  const wins = countWins(match)
  const [left, right] = makePair((side) => measureRates(match, side))
  const { text, offer } = offerEvenFight(match)
  return {
    title: say('versus.won', {
      ...playerValues(match.rules, winner),
      wins: Math.max(...wins),
      losses: Math.min(...wins),
    }),
    isWin: !match.rules.players[winner].computer,
    text,
    offer,
    stats: [
      [
        say('figure.piecesPerSecond'),
        say('versus.paces', { left: left.piecesPerSecond, right: right.piecesPerSecond }),
      ],
      [
        say('versus.attackPerMinute'),
        say('versus.attacks', { left: left.attackPerMinute, right: right.attackPerMinute }),
      ],
      [say('figure.time'), formatTime(playedMs)],
    ],
    next: offer ? ['newGame', 'review'] : ['newGame', 'review', 'replay'],
  }
}

/** Under the board. Main may not have this match's last turn yet, so that one is counted from here. */
export async function showTally({ session, loop }: GameStage<'versus'>): Promise<void> {
  const others = (await main.request('listGames')).filter(({ id }) => id !== session.info.id)
  const { rules } = session.state
  if (loop.phase === 'ended') showCaption(sayTally(rules, countMatchWins([...others, session.entry], rules)))
}
