// What is said and offered when a match is over.

import { evenLevelAfter, formOf } from '../../../../shared/ai/versus/even-level'
import { countWins, findWinner, makePair, type VersusState } from '../../../../shared/engine'
import { computerMatch, findComputerLevel } from '../../../../shared/games/versus'
import { formatTime } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import { countMatchWins } from '../../../../shared/records/tally'
import type { Game } from '../../../../shared/save/game'
import type { Ending, GameStage } from '../../../contract/play-view'
import { main } from '../../../platform/bridge'
import { changeSettings, settings } from '../../../platform/settings'
import { createGame } from '../../../play/new-games'
import { showCaption } from '../../../ui/caption'
import { levelName, sayTally, whoIs } from './words'

function suggestion(match: VersusState): Pick<Ending, 'text' | 'offer'> {
  const played = findComputerLevel(match.rules)
  if (!played) return { text: '' }
  const level = evenLevelAfter(match, played)
  if (level === played) return { text: say('versus.even.same') }
  const nextGame = (): Game => {
    changeSettings({ match: { ...settings().match, level } })
    return createGame('versus', computerMatch(level, match.rules.firstTo))
  }
  const name = levelName(level)
  return { text: say('versus.even.other', { name }), offer: { label: say('versus.even.play', { name }), nextGame } }
}

export function getEnding(match: VersusState, playedMs: number): Ending {
  const winner = findWinner(match) ?? 0
  const wins = countWins(match)
  const [left, right] = makePair((side) => formOf(match, side))
  const { text, offer } = suggestion(match)
  return {
    title: say('versus.won', { ...whoIs(match.rules, winner), wins: Math.max(...wins), losses: Math.min(...wins) }),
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
