// The player's level in the settings. Earlier releases know four levels and would call a fifth damaged, so a master
// is stored as an expert with a flag.

import { type Level, LEVELS } from '../../../shared/ai/merge/people/levels'
import { changeSettings, settings } from '../../platform/settings'

export type LevelChoice = Level | 'estimated'

export function getChosenLevel(): LevelChoice {
  const { coachLevel, isMasterChosen } = settings()
  return coachLevel === 'expert' && isMasterChosen ? 'master' : coachLevel
}

export function chooseLevel(level: LevelChoice): void {
  changeSettings({ coachLevel: level === 'master' ? 'expert' : level, isMasterChosen: level === 'master' })
}

export function getEstimatedLevel(): Level {
  const { estimatedLevel, isMasterEstimated } = settings()
  return estimatedLevel === 'expert' && isMasterEstimated ? 'master' : estimatedLevel
}

/** The estimate rises at once. It falls only if `mayFall`, and by one step, because everyone has a bad game. */
export function rememberLevel(shown: Level, mayFall: boolean): void {
  const known = getEstimatedLevel()
  const level = LEVELS[Math.max(LEVELS.indexOf(shown), LEVELS.indexOf(known) - Number(mayFall))]!
  if (level === known) return
  changeSettings({ estimatedLevel: level === 'master' ? 'expert' : level, isMasterEstimated: level === 'master' })
}
