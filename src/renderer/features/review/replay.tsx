// A game watched again, with or without the coach's review of it.

import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks'
import { type ModeId, TURN_END } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import { findDescription, type Game, gameVariantName, getStanding } from '../../../shared/save/game'
import type { Board } from '../../contract/board'
import type { BetterLine, Moment, MoveNote } from '../../contract/coach'
import type { GameView } from '../../contract/game-view'
import type { Host } from '../../contract/host'
import type { OpenScreen } from '../../contract/learning'
import type { PlayView } from '../../contract/play-view'
import { REAL_CLOCK } from '../../play/clock'
import { createGameAt } from '../../play/new-games'
import { Playback } from '../../play/playback'
import { Select } from '../../ui/fields'
import { Panel } from '../../ui/parts'
import { reportFailure } from '../../ui/report-failure'
import { BetterLineBoard } from './better-line'
import { ReviewGraph, ReviewSummary } from './review-parts'
import { PlaybackControls } from './transport'
import { TryAgain } from './try-again'
import { useReview } from './use-review'

/** A new game that has this one's past up to the turn on view. */
function continueFromTurn<M extends ModeId>(
  { mode, history, help, previews, autoplayed, origin, isOwn }: Game<M>,
  { turn, history: played }: Playback<M>,
): Game<M> {
  const log = history.log
    .split(TURN_END, turn)
    .map((actions) => actions + TURN_END)
    .join('')
  return {
    ...createGameAt(
      mode,
      played.stateBefore(turn),
      origin === 'imported' ? { origin, isOwn } : { origin: 'continued' },
    ),
    help,
    previews,
    autoplayed,
    sharedTurns: findDescription({ mode }).engine.standing(played.stateBefore(turn)).turns,
    history: { start: history.start, cursor: turn, log },
  }
}

function createPlayback<M extends ModeId>(
  view: PlayView<M>,
  game: Game<M>,
): { board: Board<M>; playback: Playback<M> } {
  const board = view.createBoard(game.history.start)
  board.fixPreviews?.(game.previews)
  board.show(game.history.start)
  const show = board.show.bind(board)
  return { board, playback: new Playback(game, { clock: REAL_CLOCK, inputMs: view.replayInputMs, show }) }
}

function ReplayBoard<M extends ModeId>({
  board,
  playback,
  score,
  comment,
  moment,
  onTry,
  onLine,
}: {
  board: Board<M>
  playback: Playback<M>
  score: number | undefined
  comment: MoveNote<M> | undefined
  moment: Moment<M> | undefined
  onTry: () => void
  onLine: () => void
}): VNode {
  const stage = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => stage.current?.replaceChildren(board.element), [playback])
  useLayoutEffect(() => board.mark(comment?.marks ?? moment?.marks ?? []), [comment, moment])
  return (
    <>
      <div ref={stage} class="stage" />
      <div class="remark">
        <p role="status">
          {comment?.remark ?? moment?.text ?? (
            <span class="soft">{score !== undefined && say('replay.score', { score })}</span>
          )}
        </p>
        {comment?.line && (
          <button type="button" class="button small" onClick={onLine}>
            {say('line.show')}
          </button>
        )}
        {comment?.retry && (
          <button type="button" class="button small primary" onClick={onTry}>
            {say('replay.tryAgain')}
          </button>
        )}
      </div>
    </>
  )
}

function ClaimButton({ onClaim }: { onClaim: () => Promise<void> }): VNode | null {
  const [isClaimed, setClaimed] = useState(false)
  if (isClaimed) return null
  const claim = (): void => void onClaim().then(() => setClaimed(true))
  return (
    <button type="button" class="button small" title={say('import.claim.why')} onClick={claim}>
      {say('import.claim')}
    </button>
  )
}

interface Props<M extends ModeId> {
  readonly host: Host
  readonly game: Game<M>
  readonly withReview: boolean
  readonly onClose?: () => void
}

export function Replay<M extends ModeId>({ host, game, withReview, onClose }: Props<M>): VNode {
  const { mode } = game
  const view: GameView<M> = host.games[mode]
  const { engine } = view.description
  const { board, playback } = useMemo(() => createPlayback(view, game), [game])
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0)
  const [isReviewing, setReviewing] = useState(withReview)
  // What stands in place of the game's own board.
  const [aside, setAside] = useState<'try' | BetterLine<M>>()
  // A screen that the review has opened in front of itself.
  const [{ screen }, setFront] = useState<{ screen?: Parameters<OpenScreen>[0] }>({})
  const [viewpoint, setViewpoint] = useState(0)
  const {
    progress,
    review,
    graph = review,
  } = useReview(view, game, playback.history, viewpoint, isReviewing, () => setReviewing(false))
  useLayoutEffect(() => {
    playback.onChange = () => {
      setAside(undefined)
      redraw()
    }
    if (!withReview) playback.play()
    return () => playback.pause()
  }, [playback])
  useLayoutEffect(() => {
    if (aside || screen) return undefined
    return host.showInPanel(() => ({ id: game.id, mode, state: playback.state, history: playback.history }))
  }, [playback, aside, screen])
  useLayoutEffect(() => review && playback.seek((review.turningPoint ?? review.worst[0] ?? playback).turn), [review])

  const { turn, state } = playback
  const isStill = playback.isAtTurnStart && !playback.isPlaying
  const comment = useMemo(() => (isStill ? review?.commentOn(turn) : undefined), [review, turn, isStill])
  const listed = isStill ? review?.lists?.flatMap(({ moments }) => moments) : undefined
  const moment = listed?.find((other) => other.turn === turn)
  const onSeek = (to: number): void => playback.seek(to)
  const isLost = graph?.isLost ?? getStanding(game).ending === 'lost'
  const backToGame = (): void => setAside(undefined)
  const open: OpenScreen = (next) => {
    playback.pause()
    backToGame()
    setFront({ screen: next })
  }
  const showLine = (): void =>
    void comment?.line?.().then((line) => playback.turn === turn && setAside(line), reportFailure)
  const viewpoints = view.getPlayerNames?.(state.rules)?.map((name, index) => [index, name] as const)
  const reviewButton = (
    <button type="button" class="button small" onClick={() => setReviewing(!isReviewing)}>
      {isReviewing ? say('replay.cancel') : say('replay.review')}
    </button>
  )
  const beside = !review && (
    <>
      {isReviewing && <progress aria-label={say('replay.reviewing')} value={progress} />}
      {reviewButton}
    </>
  )
  if (screen) return screen(() => setFront({}))
  return (
    <Panel
      title={say(isReviewing ? 'replay.title.review' : 'replay.title', { variant: gameVariantName(game) })}
      size="whole"
      beside={
        <>
          {isReviewing && viewpoints && (
            <Select label={say('versus.review.side')} value={viewpoint} options={viewpoints} onChange={setViewpoint} />
          )}
          {game.origin === 'imported' && !game.isOwn && <ClaimButton onClaim={() => host.sessions.claim(game)} />}
          {beside}
        </>
      }
      onClose={onClose}
      onBack={aside ? backToGame : onClose}
    >
      <div class="replay" data-mode={mode}>
        <div class="view">
          {typeof aside === 'object' ? (
            <BetterLineBoard game={view} line={aside} onDone={backToGame} />
          ) : aside && comment?.retry ? (
            (comment.tryAgain?.(backToGame) ?? (
              <TryAgain game={view} previews={game.previews} before={state} retry={comment.retry} onDone={backToGame} />
            ))
          ) : (
            <ReplayBoard
              board={board}
              playback={playback}
              score={
                viewpoints || engine.rankedBy(state.rules) === 'duration' ? undefined : engine.standing(state).score
              }
              comment={comment}
              moment={moment}
              onTry={() => setAside('try')}
              onLine={showLine}
            />
          )}
        </div>
        {review?.summary && <p class="story">{review.summary}</p>}
        {review && <ReviewSummary review={review} turn={turn} onSeek={onSeek} open={open} />}
        <div class="timeline">
          {graph && (
            <ReviewGraph graph={graph} worst={review?.worst ?? []} turn={turn} isLost={isLost} onSeek={onSeek} />
          )}
          <PlaybackControls
            playback={playback}
            countMoves={review?.countMoves}
            onPlayOn={
              engine.standing(state).over ? undefined : () => host.sessions.resume(continueFromTurn(game, playback))
            }
          />
        </div>
      </div>
    </Panel>
  )
}
