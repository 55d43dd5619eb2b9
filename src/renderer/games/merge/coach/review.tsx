// The review of a game of 1024. The graph of its end comes first, and grows backwards as the moves are judged.

import type { ChartedSlide } from '../../../../shared/ai/merge'
import { findStory } from '../../../../shared/ai/merge/story'
import { listMistakes } from '../../../../shared/ai/merge/verdict'
import { measureAccuracy } from '../../../../shared/ai/verdict'
import { ACTION_BY_DIRECTION, seedRandom, startMergeAt } from '../../../../shared/engine'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { Game } from '../../../../shared/save/game'
import type { Graph, MoveComment, Review, ReviewRequest } from '../../../contract/coach'
import { Score } from '../../../features/review/score'
import { getChosenLevel, rememberLevel } from '../level'
import { ask, TELLING_MOVES } from './ask-coach'
import { sayDirections, sayFault } from './hint'
import { getJudging, type Judging } from './judging'
import { marksOn, remarkOn, sayOutlook, sayRetry, sayStory } from './remarks'

/** The first graph covers this many moves, and each later one this many more. */
const MOVES_A_GRAPH = 500

function toGraph(chart: readonly ChartedSlide[], judging: Judging): Graph {
  const from = judging.from + judging.moves.length - chart.length
  return {
    from,
    outlooks: chart.map(({ outlook }) => outlook),
    isLost: judging.isLost,
    steps: chart.flatMap(({ leg }, at) => {
      const label = Number.isInteger(Math.log2(leg)) ? `${leg}` : ''
      return leg === chart[at - 1]?.leg ? [] : [{ turn: from + at, label }]
    }),
    sayOutlook: (outlook, turn) => sayOutlook({ ...chart[turn - from]!, outlook }, judging.level),
  }
}

function commentOn(judging: Judging, at: number): MoveComment<'1024'> | undefined {
  const played = judging.verdicts[at]
  const better = played?.hint.ranking[0]?.direction
  if (!played || !better) return undefined
  const { view } = judging.moves[at]!
  return {
    marks: marksOn(played),
    remark: remarkOn(played),
    retry: async (move) =>
      sayRetry(
        await judging.judgeInstead(at, move),
        played.isAutoplayed ? { ...(await judging.judgeInstead(at, played.move)), isAutoplayed: true } : played,
      ),
    async line() {
      const request = { level: judging.level, earlier: judging.listEarlier(at) }
      const { seed, moves } = await ask((coach) => coach.line(view, better, request))
      return {
        start: startMergeAt(view.rules, view.board, seedRandom(seed)),
        steps: moves.map((move) => ({ move, action: ACTION_BY_DIRECTION[move], label: say(`direction.${move}`) })),
        text: say('merge.line', { moves: sayDirections(moves) }),
      }
    },
  }
}

/** Only a game on 4×4 that is the player's own work says what their level is. */
function tellsLevel({ help, origin, isOwn }: Game<'1024'>, { moves }: Judging): boolean {
  const isHelped = help.includes('hint') || help.includes('autoplay')
  return (
    moves.length >= TELLING_MOVES &&
    moves[0]!.view.rules.size === 4 &&
    !isHelped &&
    origin !== 'edited' &&
    (origin !== 'imported' || !!isOwn)
  )
}

export async function reviewMergeGame(request: ReviewRequest<'1024'>): Promise<Review<'1024'>> {
  const { game, history, signal, onGraph, onProgress } = request
  const chosen = getChosenLevel()
  const judging = await getJudging(game, history)
  const { from, moves, verdicts, isLost } = judging
  signal.throwIfAborted()
  if (tellsLevel(game, judging)) rememberLevel(judging.estimated, isLost)
  if (judging.left > 0) onGraph?.(toGraph(await judging.chartEnd(MOVES_A_GRAPH), judging))
  for (let charted = MOVES_A_GRAPH; judging.left > 0;) {
    await judging.step()
    signal.throwIfAborted()
    onProgress(verdicts.length / moves.length)
    if (verdicts.length < charted + MOVES_A_GRAPH) continue
    charted = verdicts.length
    onGraph?.(toGraph([...verdicts], judging))
  }

  const story = findStory(verdicts, isLost)
  const named = 'at' in story ? story.at : undefined
  const text = sayStory(story, verdicts, from)
  return {
    ...toGraph(verdicts, judging),
    summary: joinSentences([text, from > 0 && say('merge.onlyTheEnd', { count: moves.length })]),
    turningPoint: named === undefined ? undefined : { turn: from + named, text },
    footer: <Score label={say('review.accuracy')} share={measureAccuracy(verdicts)} />,
    worst: listMistakes(moves, verdicts, judging.level, named).map((at) => ({
      turn: from + at,
      text: sayFault(verdicts[at]!.mistake!.reason),
    })),
    turnName: 'review.move',
    isOutdated: () => getChosenLevel() !== chosen,
    commentOn: (turn) => commentOn(judging, turn - from),
  }
}
