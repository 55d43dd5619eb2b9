import { animationScale } from '../platform/settings'

interface AnimationTiming {
  readonly ms: number
  readonly delay?: number
  readonly easing?: string
  /** Begins this far in, so that the very first frame already shows movement. */
  readonly lead?: number
}

export const EASE_OUT = 'cubic-bezier(0.2, 0.6, 0.3, 1)'

/** Does nothing when the player wants no motion. */
export function animate(
  element: Element,
  keyframes: Keyframe[],
  { ms, delay = 0, easing = EASE_OUT, lead = 0 }: AnimationTiming,
): Animation | undefined {
  const scale = animationScale()
  if (scale === 0) return undefined
  return element.animate(keyframes, { duration: ms * scale, delay: (delay - lead) * scale, easing, fill: 'backwards' })
}
