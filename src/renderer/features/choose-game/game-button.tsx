// A button in Choose a Game, with a picture, a name and the player's best result.

import type { ComponentChildren, VNode } from 'preact'
import { say } from '../../../shared/i18n/say'
import { Icon } from '../../ui/parts'

interface Props {
  readonly name: string
  readonly blurb: string
  readonly isCurrent?: boolean | undefined
  readonly isUnderWay?: boolean
  readonly best?: string | undefined
  readonly onClick: () => void
  /** The picture. */
  readonly children: ComponentChildren
}

export function GameButton({ name, blurb, isCurrent, isUnderWay, best, onClick, children }: Props): VNode {
  return (
    <button type="button" class="option" aria-current={isCurrent} autofocus={isCurrent} onClick={onClick}>
      <span class="poster" aria-hidden="true">
        {children}
      </span>
      <strong>{name}</strong> <span>{blurb}</span> {best && <span class="own-best">{say('look.best', { best })}</span>}{' '}
      {isUnderWay && <span class="under-way">{say('look.underWay')}</span>}
    </button>
  )
}

/** Today's leaf of a calendar, between yesterday's and tomorrow's. */
export function DailyPoster(): VNode {
  return (
    <>
      <span class="face other-day" data-rank="6" />
      <span class="face" data-rank="7" data-digits="2">
        {new Date().getDate()}
      </span>
      <span class="face other-day" data-rank="3" />
    </>
  )
}

export function CustomPoster(): VNode {
  return (
    <span class="face blank">
      <Icon name="sliders" />
    </span>
  )
}
