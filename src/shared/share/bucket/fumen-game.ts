// A whole bucket game as a fumen, in both directions. Pages show only where each piece went. A quiz comment, such as
// "#Q=[S](T)IOZ", adds the order in which the pieces came, and so tells when hold was used.

import {
  BUCKET_VARIANTS,
  type BucketState,
  History,
  INPUT,
  isUnderOverhang,
  type Piece,
  type PieceType,
  type Placement,
  scriptDrop,
  SCRIPTED_HOLD,
  scriptPlace,
  seedFromText,
  seedRandom,
  startBucketAt,
  VISIBLE_HEIGHT,
} from '../../engine'
import { type PreviewChange, withPreviews } from '../../save/previews'
import type { ImportedGame } from '../imported-game'
import { formatQuiz, matchQuiz } from './drawn-field'
import { followPages, type PageMove } from './follow-pages'
import { type FumenPage, writeGameFumen } from './fumen'

export interface FumenGame extends ImportedGame<'bucket'> {
  readonly hasGarbage: boolean
}

interface Deal {
  readonly held: PieceType | null
  readonly queue: readonly PieceType[]
  /** For each move, whether hold was used. */
  readonly holds: readonly boolean[]
}

const RULES = BUCKET_VARIANTS.practice
/** The highest place at which any piece is still wholly in view. */
const TOP_IN_VIEW = VISIBLE_HEIGHT - 4
/** A comment holds 4,095 characters, and every page repeats what is left of it, so a long game has several. */
const PAGES_PER_QUIZ = 200
/** A move needs only the start of its page's quiz. Reading all of a long one on every page would be slow. */
const QUIZ_HEAD_LENGTH = 40

/** Where no quiz says otherwise, each piece came just when it was played. */
function findDeal(pages: readonly FumenPage[], moves: readonly PageMove[]): Deal {
  const firstHeld = matchQuiz(pages[moves[0]!.page]!.comment)?.held ?? null
  const queue: PieceType[] = []
  let held = firstHeld
  let unplayed: readonly PieceType[] = []
  const holds = moves.map(({ page, piece: { shape } }) => {
    const [current = shape, ...next] = matchQuiz(pages[page]!.comment.slice(0, QUIZ_HEAD_LENGTH))?.queue ?? []
    const usesHold = current !== shape && shape === (held ?? next[0])
    queue.push(usesHold ? current : shape)
    if (usesHold && !held) queue.push(next.shift()!)
    if (usesHold) held = current
    unplayed = next
    return usesHold
  })
  return { held: firstHeld, queue: [...queue, ...unplayed], holds }
}

/** A replay shows the piece above its place and then dropping, unless it was tucked or spun in. */
function liftForDrop({ field }: BucketState, piece: Piece): Piece {
  return isUnderOverhang(field, piece) ? piece : { ...piece, y: Math.max(piece.y, TOP_IN_VIEW) }
}

/** Undefined if the pages play no piece, or the first has no room to enter. */
export function readFumenGame(pages: readonly FumenPage[]): FumenGame | undefined {
  const { start: field, moves, brokenAt } = followPages(pages)
  if (moves.length === 0) return undefined
  const { held, queue, holds } = findDeal(pages, moves)
  const start = startBucketAt(RULES, { field, held, queue }, seedRandom(seedFromText(queue.join(''))))
  if (!start.piece) return undefined
  const history = new History('bucket', start)
  let previews: PreviewChange[] | undefined

  for (const [index, { piece, garbage }] of moves.entries()) {
    // Beyond the fumen's own pieces the queue is random, and a review must not count those as seen.
    const taken = index + 1 + Number(!held && history.state.held !== null)
    previews = withPreviews(previews, { from: index, shown: Math.min(RULES.previews, queue.length - taken) })
    if (holds[index]) history.play(SCRIPTED_HOLD)
    history.play(scriptPlace(liftForDrop(history.state, piece)))
    // Only the last piece may top out, and so end the game.
    history.play(index === moves.length - 1 && garbage.length === 0 ? INPUT.drop : scriptDrop(garbage))
  }
  return {
    mode: 'bucket',
    position: history.state,
    history: history.data,
    playedMs: 0,
    previews,
    hasGarbage: moves.some(({ garbage }) => garbage.length > 0),
    ...(brokenAt !== null && { stoppedAtPage: brokenAt + 1 }),
  }
}

interface PlayedTurn {
  readonly before: BucketState
  readonly move: Placement
}

/** Lists only pieces that came into play, so it gives away nothing that is still hidden. */
function writeQuiz(turns: readonly PlayedTurn[]): string {
  const queue = turns.flatMap(({ before, move }) =>
    move.hold && !before.held ? [before.piece!.shape, move.piece.shape] : [before.piece!.shape],
  )
  return formatQuiz({ held: turns[0]!.before.held, queue })
}

export function writeFumenGame(start: BucketState, turns: readonly PlayedTurn[]): string {
  const hasQuiz = turns.some(({ before, move }) => move.hold || before.held)
  const pages = turns.map(({ before, move }, index) => ({
    before: before.field,
    piece: move.piece,
    ...(hasQuiz && index % PAGES_PER_QUIZ === 0 && { comment: writeQuiz(turns.slice(index, index + PAGES_PER_QUIZ)) }),
  }))
  return writeGameFumen(start.field, pages)
}
