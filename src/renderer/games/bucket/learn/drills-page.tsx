// The Drills page of Learn: openers, perfect clears, and a fumen of the player's own.

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { say } from '../../../../shared/i18n/say'
import { fumenDrill } from '../../../../shared/learn/drills/from-fumen'
import { OPENER_IDS, openerDrill, type OpenerId } from '../../../../shared/learn/drills/openers'
import { perfectClearDrill } from '../../../../shared/learn/drills/perfect-clears'
import { MASTERED, shapesToPlaceAt } from '../../../../shared/learn/drills/skill'
import type { LearnPageProps } from '../../../contract/learning'
import { Switch } from '../../../ui/fields'
import { useRefusal } from '../../../ui/hooks'
import { type Course, DrillScreen, skillIn } from './drill-screen'
import { FinesseSection } from './finesse'

function openerCourse(id: OpenerId, isMirrored: boolean): Course {
  const name = say(`drill.${id}.title`)
  return {
    storedAs: isMirrored ? `${id}-mirrored` : id,
    title: isMirrored ? say('drill.mirrorOf', { name }) : name,
    prompt: say(`drill.${id}.ask`),
    deal: (seed) => openerDrill(id, isMirrored, seed),
  }
}

function perfectClearsCourse(): Course {
  return {
    storedAs: 'perfect-clears',
    title: say('drill.perfectClears.title'),
    prompt: say('drill.perfectClears.ask'),
    deal: (seed, skill) => perfectClearDrill(shapesToPlaceAt(skill), seed),
  }
}

function fumenCourse(text: string): Course {
  const drill = fumenDrill(text)
  return { title: say('drill.fumen.title'), prompt: say('drill.fumen.ask'), deal: () => drill }
}

export function DrillsPage({ game, open }: LearnPageProps<'bucket'>): VNode {
  const [side, setSide] = useState<'plain' | 'mirrored'>('plain')
  const [typed, setTyped] = useState('')
  const [problem, attempt] = useRefusal()
  const begin = (course: Course): void => open((close) => <DrillScreen game={game} course={course} onClose={close} />)
  const option = (course: Course, blurb: string): VNode => (
    <button type="button" class="option" onClick={() => begin(course)}>
      <strong>{course.title}</strong> <span>{blurb}</span>{' '}
      <span>{say('drill.skill', { skill: skillIn(course), most: MASTERED })}</span>
    </button>
  )
  const drillFumen = (event: Event): void => {
    event.preventDefault()
    attempt(() => begin(fumenCourse(typed)))
  }
  const sides = (['plain', 'mirrored'] as const).map((id) => [id, say(`drill.side.${id}`)] as const)
  return (
    <>
      <div class="line">
        <h3 class="grow">{say('drill.openers')}</h3>
        <Switch label={say('drill.side')} value={side} options={sides} onChange={setSide} />
      </div>
      <div class="drills">
        {OPENER_IDS.map((id) => option(openerCourse(id, side === 'mirrored'), say(`drill.${id}.blurb`)))}
      </div>
      <FinesseSection game={game} open={open} />
      <h3>{say('drill.endless')}</h3>
      <div class="drills">{option(perfectClearsCourse(), say('drill.perfectClears.blurb'))}</div>
      <h3>
        <label for="typed-fumen">{say('drill.fumen.enter')}</label>
      </h3>
      <form class="line" onSubmit={drillFumen}>
        <input
          id="typed-fumen"
          class="grow"
          type="text"
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {say('drill.fumen.begin')}
        </button>
      </form>
      {problem}
    </>
  )
}
