import { type ModeId, seedFromText } from '../engine'

/** The seed that everyone shares on a day, given as 'YYYY-MM-DD'. */
export function dailySeed(mode: ModeId, day: string): number {
  return seedFromText(`daily ${mode} ${day}`)
}
