import { expect, test } from 'vitest'
import { toAdvice } from '../../../../../src/renderer/games/merge/coach/hint'
import { sayOutlook, sayRetry, sayStory } from '../../../../../src/renderer/games/merge/coach/remarks'
import { findHint, findStory, reviewGame } from '../../../../../src/shared/ai/merge'
import { MERGE_VARIANTS } from '../../../../../src/shared/engine'
import { models, parseView } from '../../../../shared/ai/merge/support'

const LATE = parseView('8192 2048 1024 512/4 8 32 64/2 0 4 8/0 0 0 2', MERGE_VARIANTS['2048'])

/** A verdict where left is the hint. */
function verdictOn(move, chances) {
  const ranking = Object.entries(chances).map(([direction, chance]) => ({ direction, chance }))
  const hint = { ranking, asGood: [] }
  const played = chances[move]
  return { move, hint, isCalibrated: true, quality: played / chances.left, chances: { played, hint: chances.left } }
}

test.each([
  ['left', 'Yes: that is the coach’s own move.'],
  ['right', 'Your chance is as good, but the coach’s move is safer.'],
  ['up', 'No better. 8%, against 12% at best.'],
  ['down', 'That is the move you played. 8%, against 12% at best.'],
])('a second try with %s is told: %s', (move, words) => {
  const chances = { left: 0.12, right: 0.14, up: 0.084, down: 0.076 }
  expect(sayRetry(verdictOn(move, chances), verdictOn('down', chances))).toBe(words)
})

test('a winning hint says so', () => {
  const hint = findHint(parseView('1 2 0 0/1 0 0 1/2 8 0 0/512 512 8 0'), { level: 'casual' }, models)
  expect(toAdvice(hint).text).toMatch(/^Slide left\. It makes 1024 and wins\./)
})

test('the outlook is a number only where it is calibrated, and otherwise a word', () => {
  const say = (level) => sayOutlook(reviewGame([{ view: LATE, move: 'right' }], level, models)[0], level)
  expect(say('master')).toMatch(/^Chance of making another 2048 beside your 8192 as a master: [\d.]+%$/)
  expect(say('casual')).toMatch(/^Outlook for another 2048 beside your 8192: (very )?good$/)
})

test('the headline gives the graph’s two numbers, and none where the graph has none', () => {
  const after = { ...LATE, board: parseView('2 0 0 512/8192 0 1024 64/4 2048 32 8/2 8 4 2').board }
  const moves = [{ view: LATE, move: 'down' }, ...Array(6).fill({ view: after, move: 'up' })]
  const [master, casual] = (['master', 'casual'] as const).map((level) => reviewGame(moves, level, models))
  const [from, to] = master.map((point) => sayOutlook(point, 'master').split(': ')[1])
  const blame = 'The game turned at move 1. Down: Pulls your 8192 out of its corner.'
  expect(sayStory(findStory(master, true), master, 0)).toBe(`${blame} Your chance fell from ${from} to ${to}.`)
  expect(sayStory(findStory(casual, true), casual, 0)).toBe(blame)
})

test('a long shot’s headline still names a move', () => {
  const story = { kind: 'long-shot', target: 512, at: 0, move: 'up', fault: { kind: 'leaves-corner', tile: 64 } }
  expect(sayStory(story, [{ chances: {} }], 9)).toBe(
    'Making 512 was always a long shot. Your costliest slip was move 10. Up: Pulls your 64 out of its corner.',
  )
})

test('where the move makes no difference, the arrows are not ranked', () => {
  const advice = toAdvice(findHint(parseView('0 0 0 0/0 1 0 0/0 0 1 0/0 0 0 0'), { level: 'casual' }, models))
  expect([advice.text, advice.marks.map(({ label }) => label)]).toEqual([
    'It makes no difference here.',
    ['', '', '', ''],
  ])
})

test.each([
  [0.07, 0.06, false],
  [0.12, 0.06, true],
])('a fall from %d to %d is quoted: %s', (from, to, isQuoted) => {
  const story = { kind: 'led', at: 0, from, to, move: 'left', fault: { kind: 'lowers-chance' } }
  const verdicts = [{ isCalibrated: true, leg: 512, chances: { played: to } }]
  expect(sayStory(story, verdicts, 0).includes('Your chance fell')).toBe(isQuoted)
})
