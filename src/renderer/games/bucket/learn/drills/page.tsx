// The Drills page of Learn.

import type { VNode } from 'preact'
import { useReducer, useState } from 'preact/hooks'
import { OPENER_IDS } from '../../../../../shared/games/bucket/openers'
import { say } from '../../../../../shared/i18n/say'
import { listFloorPlaces } from '../../../../../shared/learn/bucket/finesse-drill'
import { MASTERED } from '../../../../../shared/learn/drills/skill'
import { listDueOpeners } from '../../../../../shared/learn/due'
import type { DrillId } from '../../../../../shared/learn/today/advice'
import type { GameLearning, LearnPageProps, LearnScreen } from '../../../../contract/learning'
import { learned } from '../../../../features/learn/learned'
import { times } from '../../../../platform/dom'
import { dateDaysAgo } from '../../../../play/new-games'
import { Switch } from '../../../../ui/fields'
import { FinesseDrillScreen, FinesseSection } from '../finesse'
import { builtInCourse, type Course, findCourse, pastedCourse, perfectClearsCourse, storedSkill } from './courses'
import { DrillScreen, DrillSetScreen } from './screen'
import { YourOpeners } from './your-openers'
import './drills.css'

const ROUNDS_A_DAY = 3

const drillScreen =
  (game: GameLearning<'bucket'>, course: Course): LearnScreen =>
  (close) => <DrillScreen game={game} course={course} onClose={close} />

export async function loadPastedDrill(game: GameLearning<'bucket'>, text: string): Promise<LearnScreen> {
  return drillScreen(game, await pastedCourse(text))
}

export function drillOpeners(game: GameLearning<'bucket'>, ids: readonly string[]): LearnScreen {
  const courses = ids.map(findCourse)
  return (close) => <DrillSetScreen game={game} courses={courses} onClose={close} />
}

/** A drill of the day's plan has an end: one set of finesse, or a few rounds of a course. */
export function startDrill(game: GameLearning<'bucket'>, id: DrillId): LearnScreen {
  if (id !== 'finesse')
    return drillOpeners(
      game,
      times(ROUNDS_A_DAY, () => id),
    )
  const places = listFloorPlaces()
  return (close) => <FinesseDrillScreen game={game} places={places} isOnce onClose={close} />
}

export function DrillsPage({ game, open }: LearnPageProps<'bucket'>): VNode {
  const [side, setSide] = useState<'plain' | 'mirrored'>('plain')
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0)
  const begin = (course: Course): void => open(drillScreen(game, course))
  const option = (course: Course, blurb: string): VNode => (
    <button type="button" class="option" onClick={() => begin(course)}>
      <strong>{course.title}</strong> <span>{blurb}</span>{' '}
      {storedSkill(course) > 0 && <span>{say('drill.skill', { skill: storedSkill(course), most: MASTERED })}</span>}
    </button>
  )
  const due = listDueOpeners(learned(), dateDaysAgo(0))
  const beginDue = (): void => open(drillOpeners(game, due))
  const sides = (['plain', 'mirrored'] as const).map((id) => [id, say(`drill.side.${id}`)] as const)
  return (
    <>
      {due.length > 0 && (
        <section class="next-up due-openers">
          <strong>{say('drill.kept.dueCount', { count: due.length })}</strong>
          <button type="button" class="button primary" autofocus onClick={beginDue}>
            {say('puzzles.start')}
          </button>
        </section>
      )}
      <div class="line">
        <h3 class="grow">{say('drill.openers')}</h3>
        <Switch label={say('drill.side')} value={side} options={sides} onChange={setSide} />
      </div>
      <div class="drills">
        {OPENER_IDS.map((id) => option(builtInCourse(id, side === 'mirrored'), say(`drill.${id}.blurb`)))}
      </div>
      <YourOpeners open={open} begin={begin} onChange={redraw} />
      <h3>{say('drill.endless')}</h3>
      <div class="drills">{option(perfectClearsCourse(), say('drill.perfectClears.blurb'))}</div>
      <FinesseSection game={game} open={open} />
    </>
  )
}
