// The review of a game of 1024. Its graph is shown as soon as it is known, and the verdicts follow.

import type { ChartedSlide, Level } from '../../../../shared/ai/merge'
import { FIRST_LEVEL } from '../../../../shared/ai/merge/people/levels'
import { EPISODE, findStory } from '../../../../shared/ai/merge/story'
import { measureAccuracy, findWorstMoves } from '../../../../shared/ai/verdict'
import { ACTION_BY_DIRECTION, isStuck, seedRandom, startMergeAt } from '../../../../shared/engine'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { Graph, Review, ReviewRequest } from '../../../contract/coach'
import { judgeInBatches } from '../../../features/review/batches'
import { Score } from '../../../features/review/score'
import { settings } from '../../../platform/settings'
import { LevelSelect } from '../panels/level-select'
import { ask, collectMoves, rememberLevel } from './ask-coach'
import { sayChance, sayDirections, sayFault } from './hint'
import { marksOn, remarkOn, sayRetry, sayStory } from './remarks'

/** Most moves are judged in well under a millisecond, so asking would otherwise take longer than answering. */
const MOVES_A_QUESTION = 50
/**
 * A review covers the last boards that hold this many cells together: 5,000 moves on 4×4. With more, a key would wait
 * while they are copied to the worker, and a hint while their graph is made.
 */
const MOST_CELLS = 80_000

function toGraph(chart: readonly ChartedSlide[], level: Level, from: number): Graph {
  return {
    from,
    outlooks: chart.map(({ outlook }) => outlook),
    steps: chart.flatMap(({ target }, at) =>
      target === chart[at - 1]?.target ? [] : [{ turn: from + at, label: `${target}` }],
    ),
    sayOutlook: (outlook, turn) =>
      say('merge.outlook', { target: chart[turn - from]!.target, level, chance: sayChance(outlook) }),
  }
}

export async function reviewMergeGame(request: ReviewRequest<'1024'>): Promise<Review<'1024'>> {
  const { game, history, signal, onGraph } = request
  const { rules } = history.start
  const { coachLevel, estimatedLevel } = settings()
  const from = Math.max(0, history.cursor - Math.floor(MOST_CELLS / rules.size ** 2))
  const moves = await collectMoves(history, from, signal)
  const isLost = isStuck(history.state.board)
  // A game on 4×4 speaks for itself. Another says nothing of the level, so there the last estimate holds.
  const estimated = await ask((coach) =>
    coach.estimate(rules, moves, rules.size === 4 ? FIRST_LEVEL : estimatedLevel, isLost),
  )
  const level = coachLevel === 'estimated' ? estimated : coachLevel
  rememberLevel(estimated, moves, game.help)

  signal.addEventListener('abort', ask.hold())
  const review = await ask((coach) => coach.review(rules, moves, level))
  const chart = await ask(async () => review.chart)
  signal.throwIfAborted()
  onGraph?.(toGraph(chart, level, from))
  const verdicts = await judgeInBatches(
    { ...request, onProgress: (share) => request.onProgress((share * history.cursor) / moves.length) },
    moves.keys(),
    (turns) => ask(() => review.judgeAll(turns)),
    MOVES_A_QUESTION,
  )
  const told = findStory(verdicts, isLost)
  const story = 'at' in told ? { ...told, at: from + told.at } : told
  return {
    ...toGraph(verdicts, level, from),
    summary: joinSentences([from > 0 && say('merge.onlyTheEnd', { count: moves.length }), sayStory(story)]),
    turningPoint: 'at' in story ? { turn: story.at, text: sayStory(story) } : undefined,
    header: (
      <div class="standing">
        <Score label={say('review.accuracy')} share={measureAccuracy(verdicts)} />
        <LevelSelect estimated={estimated} />
      </div>
    ),
    worst: findWorstMoves(verdicts, EPISODE).map((at) => ({
      turn: from + at,
      text: sayFault(verdicts[at]!.mistake!.reason),
    })),
    turnName: 'review.move',
    isOutdated: () => settings().coachLevel !== coachLevel,
    commentOn(turn) {
      const at = turn - from
      const played = verdicts[at]
      const better = played?.hint.ranking[0]?.direction
      if (!played || !better) return undefined
      return {
        marks: marksOn(played),
        remark: remarkOn(played),
        retry: async (move) => sayRetry(await ask(() => review.judge(at, move)), played),
        async line() {
          const line = await ask(() => review.lineAt(at, better))
          return {
            start: startMergeAt(rules, moves[at]!.view.board, seedRandom(line.seed)),
            steps: line.moves.map((move) => ({
              move,
              action: ACTION_BY_DIRECTION[move],
              label: say(`direction.${move}`),
            })),
            text: say('merge.line', { moves: sayDirections(line.moves) }),
          }
        },
      }
    },
  }
}
