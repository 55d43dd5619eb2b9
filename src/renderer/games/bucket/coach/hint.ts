// A hint in words, with the keys or pad buttons that are in force.

import type { BucketFault, BucketHint, BucketMerit, Highlight, Key } from '../../../../shared/ai/bucket'
import type { BucketRules } from '../../../../shared/engine'
import { formatList } from '../../../../shared/i18n/format'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { Advice } from '../../../contract/board'
import { controlName } from '../../../input/names'
import { pointAt } from '../play/pointing'

const HELD_CONTROLS = { holdLeft: 'left', holdRight: 'right', softDrop: 'down' } as const

export const sayMerit = (merit: BucketMerit | Highlight['merit']): string => say(`merit.${merit.kind}`, merit)
export const sayFault = (fault: BucketFault): string => say(`fault.${fault.kind}`, fault)

export function sayKey(pressed: Key, { lockDelay }: BucketRules): string {
  // Without a lock delay, Down held to the floor would lock the piece.
  if (pressed === 'softDrop' && !lockDelay) return say('stroke.wait')
  const isHeld = pressed === 'holdLeft' || pressed === 'holdRight' || pressed === 'softDrop'
  const control = isHeld ? HELD_CONTROLS[pressed] : pressed === 'down' ? 'step' : pressed
  const key = controlName('bucket', control) ?? say(`control.bucket.${control}`)
  return isHeld ? say('stroke.held', { key }) : key
}

export function toAdvice({ placement, keys: route, reason }: BucketHint, rules: BucketRules): Advice<'bucket'> {
  return pointAt(placement, (hold) => {
    const keys = route.filter((pressed) => hold || pressed !== 'hold').map((pressed) => sayKey(pressed, rules))
    return {
      text: joinSentences([hold && say('bucket.swapTo', { shape: placement.piece.shape }), sayMerit(reason)]),
      keys,
      spoken: say('stroke.all', { keys: formatList(keys) }),
    }
  })
}
