// The settings in force. A change takes effect at once and goes to main to be kept.

import { type ModeId, PIECE_TYPES } from '../../shared/engine'
import type { Bindings } from '../../shared/games/bindings'
import { type Control, GAMES } from '../../shared/games/games'
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings/settings'
import { main } from './bridge'

const ANIMATION_SCALES: Record<Settings['animation'], number> = { slow: 1.8, normal: 1, fast: 0.6, none: 0 }
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
const listeners = new Set<() => void>()
let current = DEFAULT_SETTINGS

export function settings(): Settings {
  return current
}

export function bindings(mode: ModeId): Bindings<Control> {
  return current[GAMES[mode].keysSetting]
}

/** What every animation's length is multiplied by. 0 is no motion at all. */
export function animationScale(): number {
  return reducedMotion.matches ? 0 : ANIMATION_SCALES[current.animation]
}

export function applySettings(settings: Settings): void {
  current = settings
  const root = document.documentElement
  root.dataset['theme'] = settings.theme
  root.dataset['skin'] = settings.skin
  for (const shape of PIECE_TYPES) root.style.setProperty(`--shape-${shape}`, settings.shapeColours[shape] ?? null)
  root.classList.toggle('own-colours', Object.keys(settings.shapeColours).length > 0)
  root.classList.toggle('patterns', settings.patterns)
  root.classList.toggle('still', settings.animation === 'none')
  for (const listener of listeners) listener()
}

export function changeSettings(changes: Partial<Settings>): void {
  applySettings({ ...current, ...changes })
  void main.request('storeSettings', current)
}

/** Returns the function that stops the listening. */
export function onSettingsChange(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
