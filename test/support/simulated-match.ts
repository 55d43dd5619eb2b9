// A match against level 5 in which the person is simulated too, by the computer at level 3.

import { Computer } from '../../src/shared/ai/versus/computer'
import { SKILLS } from '../../src/shared/ai/versus/levels'
import { choosePlan } from '../../src/shared/ai/versus/plan'
import { SIDES, findWinner } from '../../src/shared/engine'
import type { Game } from '../../src/shared/save/game'
import { computerMatch } from '../../src/shared/games/versus'
import { changed, dealt } from './games'

export function simulatedMatch(seed: number, ticks: number): Game {
  const computers = SIDES.map((side) => {
    const skill = SKILLS[side === 0 ? 3 : 5]
    return new Computer(side, skill.piecesPerSecond, seed + side, (view, luck, answer) =>
      answer(choosePlan(view, skill, luck)?.keys ?? []),
    )
  })
  const match = changed(dealt('versus', computerMatch(5, 1), { seed }), (history) => {
    while (history.state.ticks < ticks && findWinner(history.state) === undefined) {
      for (const action of [...computers.flatMap((computer) => computer.inputsAt(history.state)), 1])
        history.play(action)
    }
  })
  return { ...match, id: `simulated-match-${match.history.cursor}` }
}
