// Finesse in Learn: the drill, and the switch for the trainer that works during games.

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { BucketState, Piece } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { dealFinesseDrill, type FinesseSlip, listFloorPlaces } from '../../../../shared/learn/bucket/finesse-drill'
import type { Mark } from '../../../contract/board'
import type { GameLearning, LearnPageProps } from '../../../contract/learning'
import { ExerciseScreen } from '../../../features/learn/exercise-screen'
import { noteDone } from '../../../features/learn/learned'
import { changeSettings } from '../../../platform/settings'
import { randomSeed } from '../../../play/new-games'
import { Toggle } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { Option } from '../../../ui/parts'
import { listPresses } from '../play/pointing'
import { describePlace } from '../play/spoken'

function saySlip(slip: FinesseSlip): string {
  if (slip.kind === 'place') return say('finesse.drill.offTarget')
  return say('finesse.fault', { used: slip.used, keys: listPresses([...slip.fewest, 'drop']) })
}

interface Props {
  readonly game: GameLearning<'bucket'>
  readonly places: readonly Piece[]
  /** It ends after one set, and offers no other. */
  readonly isOnce?: boolean
  readonly onClose: () => void
}

export function FinesseDrillScreen({ game, places, isOnce, onClose }: Props): VNode {
  const [drill, setDrill] = useState(() => dealFinesseDrill(places, randomSeed()))
  const [slips, setSlips] = useState(0)
  const outlineTarget = (state: BucketState): Mark<'bucket'>[] => {
    const move = drill.getTarget(state)
    return move ? [{ move, tone: 'best', label: '' }] : []
  }
  // The outline cannot be heard, so the place is also given in words.
  const sayGoal = (state: BucketState): VNode => (
    <>
      <span role="status">{describePlace(drill.getTarget(state)!.piece)}</span>{' '}
      <small>{say('finesse.drill.progress', { number: state.pieces + 1, count: drill.length })}</small>
    </>
  )
  return (
    <ExerciseScreen
      game={game}
      title={say('finesse.drill.title')}
      exercise={drill}
      guide={outlineTarget}
      prompt={say('finesse.drill.ask')}
      praise={say('finesse.drill.done', { count: drill.length, slips })}
      sayWhy={saySlip}
      sayGoal={sayGoal}
      onMet={(outcome) => {
        setSlips(outcome.slips)
        noteDone('drill', 'finesse')
      }}
      next={
        isOnce
          ? { label: say('learn.finish'), run: onClose }
          : { label: say('drill.another'), run: () => setDrill(dealFinesseDrill(places, randomSeed())) }
      }
      onClose={onClose}
    />
  )
}

export function FinesseSection({ game, open }: LearnPageProps<'bucket'>): VNode {
  const { finesseTrainer } = useSettings()
  const begin = (): void =>
    open((close) => <FinesseDrillScreen game={game} places={listFloorPlaces()} onClose={close} />)
  return (
    <>
      <h3>{say('lesson.finesse.title')}</h3>
      <div class="drills">
        <Option name={say('finesse.drill.title')} blurb={say('finesse.drill.ask')} onClick={begin} />
      </div>
      <Toggle
        label={say('finesse.trainer')}
        checked={finesseTrainer}
        onChange={(isOn) => changeSettings({ finesseTrainer: isOn })}
      />
      <p class="soft">{say('finesse.trainer.explained')}</p>
    </>
  )
}
