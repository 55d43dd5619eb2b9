// What is said and offered when a match is over.

import { evenLevelAfter, formOf } from '../../../shared/ai/versus/even-level'
import { makePair, type VersusState, findWinner, countWins } from '../../../shared/engine'
import type { Game } from '../../../shared/save/game'
import { computerMatch, findComputerLevel } from '../../../shared/games/versus'
import { countMatchWins } from '../../../shared/records/tally'
import { formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { main } from '../../bridge'
import { dealtGame } from '../../play/new-games'
import { changeSettings, settings } from '../../preferences'
import { showCaption } from '../../stage/caption'
import type { EndingWords, OnStage } from '../description'
import { levelName, sayTally, whoIs } from './words'

function suggestion(match: VersusState): Pick<EndingWords, 'text' | 'offer'> {
  const played = findComputerLevel(match.rules)
  if (!played) return { text: '' }
  const level = evenLevelAfter(match, played)
  if (level === played) return { text: say('versus.even.same') }
  const nextGame = (): Game => {
    changeSettings({ match: { ...settings().match, level } })
    return dealtGame('versus', computerMatch(level, match.rules.firstTo))
  }
  const name = levelName(level)
  return { text: say('versus.even.other', { name }), offer: { label: say('versus.even.play', { name }), nextGame } }
}

export function endingOf(match: VersusState, playedMs: number): EndingWords {
  const winner = findWinner(match) ?? 0
  const wins = countWins(match)
  const [left, right] = makePair((side) => formOf(match, side))
  const { text, offer } = suggestion(match)
  return {
    title: say('versus.won', { ...whoIs(match.rules, winner), wins: Math.max(...wins), losses: Math.min(...wins) }),
    isWin: !match.rules.players[winner].computer,
    text,
    offer,
    figures: [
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
export async function showTally({ session, seat }: OnStage<'versus'>): Promise<void> {
  const others = (await main.request('listGames')).filter(({ id }) => id !== session.info.id)
  const { rules } = session.state
  if (seat.phase === 'ended') showCaption(sayTally(rules, countMatchWins([...others, session.entry], rules)))
}
