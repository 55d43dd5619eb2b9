import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { say } from '../../../shared/i18n/say'
import { countedResult, LEAGUES } from '../../../shared/records/bests'
import type { ListedGame } from '../../../shared/records/summary'
import { type Game, isSecret } from '../../../shared/save/game'
import type { PanelsByGame } from '../../contract/game-view'
import type { Host } from '../../contract/host'
import { main } from '../../platform/bridge'
import { Switch } from '../../ui/fields'
import { dismissNotices, notify } from '../../ui/notices'
import { Panel } from '../../ui/parts'
import { GameList } from './game-list'
import type { GameAction } from './game-row'
import { RecordsPage } from './records-page'

const PAGES = ['games', 'records'] as const
const TOPIC = 'deleted'

interface Props {
  readonly host: Host
  readonly panels: PanelsByGame
  /** Draws a game's replay, which stands in front of the list until it calls `onClose`. */
  readonly renderReplay: (props: { game: Game; withReview: boolean; onClose: () => void }) => VNode
}

export function Library({ host, panels, renderReplay }: Props): VNode {
  const [page, setPage] = useState<'games' | 'records'>('games')
  const [games, setGames] = useState<readonly ListedGame[]>()
  const [watched, setWatched] = useState<{ game: Game; withReview: boolean }>()
  /** The games deleted since the panel opened, latest last. */
  const [deleted, setDeleted] = useState<readonly ListedGame[]>([])
  const list = (): Promise<void> => main.request('listGames').then(setGames)
  const opener = useRef<Element | null>(null)
  useEffect(() => {
    void list()
    return host.on('bestsChanged', () => void list())
  }, [])
  // A deletion's notice closes with the panel. Over a board, its Undo would seem to take back a move.
  const isOpen = useRef(true)
  useLayoutEffect(
    () => () => {
      isOpen.current = false
      dismissNotices(TOPIC)
    },
    [],
  )
  useLayoutEffect(() => {
    if (!watched && opener.current instanceof HTMLElement) opener.current.focus()
  }, [watched])

  const restore = async ({ id, isCurrent }: ListedGame): Promise<void> => {
    if (deleted.length === 1) document.querySelector<HTMLElement>('.games')?.focus()
    dismissNotices(TOPIC)
    setDeleted((all) => all.filter((other) => other.id !== id))
    await main.request('restoreGame', id)
    const wasInPlay = isCurrent && (await main.request('loadGame', id))
    if (wasInPlay) host.sessions.makeCurrent(wasInPlay)
    await list()
  }
  const remove = async (game: ListedGame): Promise<void> => {
    // The button that was pressed goes with its row.
    document.querySelector<HTMLElement>('.games')?.focus()
    setGames((listed) => listed?.filter(({ id }) => id !== game.id))
    host.sessions.replaceIfCurrent(game)
    await main.request('deleteGame', game.id).then(list)
    if (!isOpen.current) return
    setDeleted((all) => [...all, game])
    const text = say(
      LEAGUES.some((league) => countedResult(league, game)) ? 'library.deletedWithRecord' : 'library.deleted',
    )
    notify({ text, topic: TOPIC }, { label: say('library.undoDelete'), run: () => void restore(game) })
  }
  const act = async (action: GameAction, summary: ListedGame): Promise<void> => {
    if (action === 'delete') return remove(summary)
    if (action === 'saveCopy') return main.request('saveCopy', summary.id)
    opener.current = document.activeElement
    const game = await main.request('loadGame', summary.id)
    if (!game) await list()
    else if (action === 'resume') host.sessions.resume(game)
    else if (isSecret(game)) host.askToReveal(game.id, action)
    else setWatched({ game, withReview: action === 'review' })
  }

  return (
    <>
      {watched && renderReplay({ ...watched, onClose: () => setWatched(undefined) })}
      <Panel
        hidden={watched !== undefined}
        title={say('library.title')}
        size="tall"
        beside={
          <Switch
            label={say('panel.page')}
            value={page}
            options={PAGES.map((id) => [id, say(`library.page.${id}`)] as const)}
            onChange={setPage}
          />
        }
      >
        {!games ? (
          <p class="nothing">{say('library.loading')}</p>
        ) : page === 'games' ? (
          <GameList panels={panels} games={games} onAction={(action, game) => void act(action, game)} />
        ) : (
          <RecordsPage games={games} first={host.stage.session.entry} />
        )}
        {/* Always there, so that the menu enables Undo as soon as the panel opens. */}
        <div class="filters deleted" data-command="undo" hidden={deleted.length === 0}>
          <span role="status">{deleted.length > 0 && say('library.deletedCount', { count: deleted.length })}</span>
          <button
            type="button"
            class="button small"
            disabled={deleted.length === 0 || watched !== undefined}
            onClick={() => void restore(deleted.at(-1)!)}
          >
            {say('library.restore')}
          </button>
        </div>
      </Panel>
    </>
  )
}
