import { expect, it } from 'vitest'
import { parseTokens } from '../../../src/shared/engine'
import { dealFinesseDrill, listFloorPlaces } from '../../../src/shared/learn/bucket/finesse-drill'
import { findSolution, playTurn } from '../../../src/shared/learn/exercise'

const places = listFloorPlaces()
const leftO = places.find(({ shape, x }) => shape === 'O' && x === 0)!

it('can be done without a fault at each of the 162 places', () => {
  expect(places).toHaveLength(162)
  for (let from = 0; from < places.length; from += 20)
    expect(findSolution(dealFinesseDrill(places.slice(from, from + 20), 1))).toHaveLength(from === 160 ? 10 : 20)
})

it('deals only the places that it is given, equally often', () => {
  const chosen = [places[3], places[40], places[90], places[150]]
  const dealt = findSolution(dealFinesseDrill(chosen, 7))!.map(({ move }) => move.piece)
  expect(chosen.map((place) => dealt.filter((piece) => piece === place).length)).toEqual([5, 5, 5, 5])
})

it.each([
  ['lLLLx', { kind: 'on', next: { field: [], pieces: 1 } }],
  ['llllx', { kind: 'wrong', why: { kind: 'keys', used: 4, fewest: ['holdLeft'] } }],
  ['lllx', { kind: 'wrong', why: { kind: 'place' } }],
])('judges %s for an O at the left wall', (keys, ruling) => {
  const drill = dealFinesseDrill([leftO], 1)
  expect(drill.rule(playTurn(drill, drill.start, parseTokens(keys)))).toMatchObject(ruling)
})
