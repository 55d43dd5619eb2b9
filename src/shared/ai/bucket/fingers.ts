// The places that a person can reach, each with the keys to press. Nobody keeps time to the tick, so keys are
// offered only if they lead to the same place when pressed a good deal faster, and a good deal slower, than usual.

import {
  type BucketAction,
  dropPosition,
  INPUT,
  isSamePlacement,
  levelAt,
  type Placement,
  type Press,
  TICK,
  timePerRow,
  VISIBLE_HEIGHT,
  WIDTH,
} from '../../engine'
import type { Pace } from './person'
import { actionsOf, fallingIn, LEFT, lower, paceOf, press, type Rehearsal, rehearse, RIGHT, slide } from './rehearsal'
import { findRoutes, placementAfter } from './routes'
import type { BucketView } from './view'

/** `land` lets the shape come down without locking it. */
export type Key = Press | 'hold' | 'land' | 'drop'

export interface Fingering {
  readonly placement: Placement
  readonly strokes: readonly Key[]
}

/** What the time between presses is multiplied by, slowest first. */
const TEMPOS = [1.5, 0.6]
/** The most rows by which a shape's box starts below the rim, or a turn kicks it down. */
const CLEARANCE = 3

const STROKE_OF: Partial<Record<BucketAction, Key>> = {
  [INPUT.left]: 'left',
  [INPUT.right]: 'right',
  [INPUT.cw]: 'cw',
  [INPUT.ccw]: 'ccw',
  [INPUT.down]: 'land',
  [INPUT.hold]: 'hold',
}

/** The strokes before the drop. */
function steeringOf(actions: readonly BucketAction[]): Key[] {
  const strokes: Key[] = []
  for (const action of actions) {
    const stroke = STROKE_OF[action]
    if (stroke) strokes.push(stroke)
    else if (action === INPUT.leftRepeat) strokes[strokes.length - 1] = 'holdLeft'
    else if (action === INPUT.rightRepeat) strokes[strokes.length - 1] = 'holdRight'
  }
  return strokes
}

function strike(before: Rehearsal, stroke: Key): Rehearsal {
  const piece = fallingIn(before)
  if (!piece) return before
  if (stroke === 'land') return lower(before, dropPosition(before.state.field, piece).y, false)
  if (stroke === 'holdLeft') return slide(before, LEFT)
  return stroke === 'holdRight' ? slide(before, RIGHT) : press(before, INPUT[stroke])
}

/** Gives where some strokes lead from a start. Most ways begin as another does, so each beginning is played once. */
function strikerFrom(start: Rehearsal): (strokes: readonly Key[]) => Rehearsal {
  const known = new Map([['', start]])
  const after = (strokes: readonly Key[]): Rehearsal => {
    const key = strokes.join()
    if (!known.has(key)) known.set(key, strike(after(strokes.slice(0, -1)), strokes.at(-1)!))
    return known.get(key)!
  }
  return after
}

function isAt(rehearsal: Rehearsal, placement: Placement): boolean {
  const end = placementAfter(rehearsal, placement.hold)
  return end !== null && isSamePlacement(end, placement)
}

/** The delay and the rate of a held key are settings, but are read from whole ticks, so they too are uncertain. */
function atTempo({ press, delay, repeat }: Pace, tempo: number): Pace {
  const off = Math.sign(tempo - 1)
  return { press: Math.round(press * tempo), delay: Math.max(0, delay + off), repeat: Math.max(0, repeat + off) }
}

/** How many strokes are over before the shape can come near the stack. Their timing cannot matter. */
function strokesInOpenAir({ rules, lines, field, piece }: BucketView, slowest: Pace): number {
  const rows = Math.min(piece?.y ?? 0, VISIBLE_HEIGHT - CLEARANCE) - field.length - CLEARANCE
  const longestStroke = slowest.press + slowest.delay + WIDTH * slowest.repeat
  return rows > 0 ? (rows * timePerRow(rules.gravity, levelAt(rules, lines))) / TICK / longestStroke : 0
}

export function fingeringsOf(view: BucketView): Fingering[] {
  const paces = TEMPOS.map((tempo) => atTempo(paceOf(view), tempo))
  const strikers = paces.map((pace) => strikerFrom(rehearse(view, pace)))
  const safeStrokes = strokesInOpenAir(view, paces[0]!)
  return findRoutes(view).flatMap(({ placement, rehearsal }) => {
    const found = steeringOf(actionsOf(rehearsal))
    const isSure = (way: readonly Key[]): boolean =>
      (way.length <= safeStrokes && !way.includes('land')) || strikers.every((after) => isAt(after(way), placement))
    // A last tap or turn that gravity happened to time well is made sure by landing first.
    const steering = [found, found.toSpliced(-1, 0, 'land')].find(isSure)
    return steering ? [{ placement, strokes: [...steering, 'drop'] }] : []
  })
}
