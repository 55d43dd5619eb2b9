import { useEffect, useState } from 'preact/hooks'
import { MODE_IDS, type ModeId } from '../../shared/engine'
import type { Game } from '../../shared/save/game'
import type { App } from '../app'
import { main } from '../bridge'

/** Each mode's current game, whether the page has it yet or not. */
export function useCurrentGames(app: Pick<App, 'sessionOf'>): readonly Game[] {
  const [games, setGames] = useState<readonly Game[]>([])
  const currentOf = async (mode: ModeId): Promise<Game | null> =>
    app.sessionOf(mode)?.game ?? main.request('currentGame', mode)
  useEffect(() => {
    void Promise.all(MODE_IDS.map(currentOf)).then((current) => setGames(current.filter((game) => game !== null)))
  }, [])
  return games
}
