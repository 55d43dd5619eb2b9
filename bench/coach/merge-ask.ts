// `--ask`: one JSON question a line in, and one answer a line out, from the code that the app runs.

import { createInterface } from 'node:readline'
import {
  estimateLevel,
  findHint,
  findStory,
  FIRST_LEVEL,
  type Hint,
  listMistakes,
  reviewGame,
  seemsLost,
} from '../../src/shared/ai/merge'
import { measureAccuracy } from '../../src/shared/ai/verdict'
import { answerBucketQuestion, isBucketQuestion } from './bucket-ask'
import { loadModels } from './merge-players'
import { type Question, readQuestion } from './merge-question'
import { answerDrillQuestion, isDrillQuestion } from './openers'

function answerTo(question: Question): Hint | object {
  const models = loadModels(question.rules)
  if ('view' in question) return findHint(question.view, { level: question.level ?? FIRST_LEVEL }, models)

  const { moves } = question
  const isLost = seemsLost(moves)
  const level = question.level ?? estimateLevel(moves, models.people, { isLost })
  const verdicts = reviewGame(moves, level, models)
  const story = findStory(verdicts, isLost)
  return {
    level,
    target: verdicts.at(-1)?.target ?? null,
    accuracy: measureAccuracy(verdicts),
    story,
    worst: listMistakes(moves, verdicts, level, 'at' in story ? story.at : undefined),
    moves: verdicts.map(({ outlook, isCalibrated, expected, mistake, target, beside, hint }) => ({
      outlook,
      isCalibrated,
      expected,
      mistake,
      target,
      beside,
      ranking: hint.ranking,
    })),
  }
}

export function answerLine(line: string): string {
  try {
    const data: unknown = JSON.parse(line.trim())
    if (isDrillQuestion(data)) return JSON.stringify(answerDrillQuestion(data))
    return JSON.stringify(isBucketQuestion(data) ? answerBucketQuestion(data) : answerTo(readQuestion(line)))
  } catch (error) {
    const { message } = error as Error
    return JSON.stringify({ error: error instanceof SyntaxError ? `The line is not JSON: ${message}` : message })
  }
}

/** Even a blank line is answered, so that the nth answer is always to the nth line. */
export async function answerQuestions(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    console.log(answerLine(line))
  }
}
