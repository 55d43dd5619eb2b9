// The animation for each achievement. Leaves use only transform and opacity, ignore clicks, and last under two seconds.

import type { Achievement } from '../../contract/play-view'
import { byId, el, times } from '../../platform/dom'
import { animate } from '../../ui/animate'
import {
  ascent,
  between,
  type Box,
  burst,
  type Flight,
  type Flights,
  fountains,
  gust,
  shower,
  spill,
  whirl,
} from './flights'
import './celebrations.css'

interface Celebration {
  readonly leaves: number
  /** How long each leaf flies, and how long after the first the last sets off. */
  readonly ms: number
  readonly spreadMs: number
  /** Play goes on, so the leaves keep behind the board. */
  readonly isSmall?: true
  /** All leaves have the same size and do not spin, as in a flag. */
  readonly isUniform?: true
  /** The attributes that colour the leaves, taken in turn. */
  readonly looks: readonly Record<string, string>[]
  flights(this: void, spot: Box, room: Box, level: number): Flights
}

const STEPS = 14
const AUTUMN = [3, 4, 5, 6, 7, 8].map((rank) => ({ 'data-rank': String(rank) }))
const GOLD = [{}]
const CHEQUERED = [{ 'data-chequer': 'dark' }, { 'data-chequer': 'light' }]
const pieceColours = (shapes: string): Celebration['looks'] => Array.from(shapes, (shape) => ({ 'data-shape': shape }))
const shorterSide = ({ width, height }: Box): number => Math.min(width, height)
const leafSizeIn = (room: Box): number => shorterSide(room) / 26

/** The place of an achievement's text, under the board. */
function under(room: Box): Box {
  const width = shorterSide(room) * 0.3
  return { left: room.left + (room.width - width) / 2, top: room.top + room.height, width, height: width / 4 }
}

const CELEBRATIONS: Record<Achievement['kind'], Celebration> = {
  goal: {
    leaves: 60,
    ms: 1600,
    spreadMs: 0,
    looks: AUTUMN,
    flights: (spot, room) => burst(spot, shorterSide(room) * 0.8),
  },
  race: {
    leaves: 45,
    ms: 1100,
    spreadMs: 420,
    isUniform: true,
    looks: CHEQUERED,
    flights: (_, room) => gust(room, leafSizeIn(room)),
  },
  match: { leaves: 44, ms: 1300, spreadMs: 600, looks: pieceColours('IOTJLSZ'), flights: (spot) => fountains(spot) },
  best: { leaves: 36, ms: 1400, spreadMs: 600, looks: GOLD, flights: (_, room) => shower(room) },

  'first-tile': {
    leaves: 16,
    ms: 1000,
    spreadMs: 0,
    isSmall: true,
    looks: AUTUMN,
    flights: (_, room) => spill(under(room), 0),
  },
  four: {
    leaves: 14,
    ms: 650,
    spreadMs: 0,
    isSmall: true,
    looks: pieceColours('IO'),
    flights: (spot, _, level) => spill(spot, level),
  },
  spin: {
    leaves: 10,
    ms: 700,
    spreadMs: 0,
    isSmall: true,
    looks: pieceColours('T'),
    flights: (spot, _, level) => whirl(spot, level),
  },
  'all-clear': { leaves: 24, ms: 800, spreadMs: 350, isSmall: true, looks: GOLD, flights: (spot) => ascent(spot) },
}

function toKeyframes(flight: Flight, isWoven: boolean): Keyframe[] {
  const [facing, spin] = isWoven ? [0, 0] : [between(0, 360), between(-400, 400)]
  return times(STEPS + 1, (step) => {
    const time = step / STEPS
    const [x, y] = flight(time)
    return {
      transform: `translate(${x}px, ${y}px) rotate(${facing + spin * time}deg)`,
      opacity: Math.min(1, step, (1 - time) * 4),
    }
  })
}

function removeAfter(motion: Animation | undefined, element: Element): void {
  if (motion) motion.onfinish = () => element.remove()
  else element.remove()
}

/** A rim that spreads from a tile into the gaps around it. */
function ripple(tile: Element): void {
  const rim = tile.appendChild(el('i', { class: 'ripple' }))
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.6 }, { opacity: 0, transform: 'scale(1.08)' }]
  removeAfter(animate(rim, frames, { ms: 900 }), rim)
}

export function playCelebration({ kind, at, height = 0 }: Achievement, board: HTMLElement): void {
  if (!board.isConnected) return
  const { leaves, ms, spreadMs, isSmall, isUniform = false, looks, flights } = CELEBRATIONS[kind]
  const spot = (at && board.querySelector(at)) || board
  const room = byId('stage').getBoundingClientRect()
  const createFlight = flights(spot.getBoundingClientRect(), room, height)
  const sky = el('div', { class: isSmall ? 'sky behind' : 'sky', 'data-feat': kind, 'aria-hidden': 'true' })
  const motions = times(leaves, (index) => {
    const leaf = sky.appendChild(el('i', { class: 'leaf', ...looks[index % looks.length] }))
    const size = isUniform ? 1 : isSmall ? between(0.5, 1) : between(0.7, 1.4)
    leaf.style.fontSize = `${Math.round(leafSizeIn(room) * size)}px`
    const share = index / leaves
    return animate(leaf, toKeyframes(createFlight(share, index), isUniform), {
      ms,
      delay: share * spreadMs,
      easing: 'linear',
    })
  })
  // Beside the board, so that it goes when the board does.
  board.before(sky)
  if (spot.matches('.face')) ripple(spot)
  removeAfter(motions.at(-1), sky)
}
