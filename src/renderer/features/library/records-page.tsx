import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { isSolo } from '../../../shared/games/games'
import { variantName } from '../../../shared/games/variant-key'
import { joinSentences, say } from '../../../shared/i18n/say'
import { racePace, type RankedResult, variantRecords } from '../../../shared/records/records'
import { isRun, type ListedGame, type RecordEntry } from '../../../shared/records/summary'
import { formatDate } from '../../ui/dates'
import { Select } from '../../ui/fields'
import { StatList } from '../../ui/parts'
import { formatPlacing, getRecordStats, getSplitStats } from './stats'
import { listPlayedVariants } from './variants'

/** A short remark to stand beside a result. */
function describeResult(placing: RankedResult<ListedGame>): string {
  const { game, result } = placing
  const pace = racePace(placing)
  if (pace) return say('records.pace', { ...pace })
  if (result.ending !== null) return ''
  if (result === game.result && game.help.length > 0) return say('records.beforeHelp')
  if (game.ending) return ''
  if (game.isCurrent) return say('records.inPlay')
  return game.origin === 'imported' ? '' : say('records.abandoned')
}

function Ranking({ title, placings }: { title: string; placings: readonly RankedResult<ListedGame>[] }): VNode | null {
  if (placings.length === 0) return null
  return (
    <>
      <h3>{title}</h3>
      <ol class="ranking" aria-label={title}>
        {placings.map((placing) => (
          <li>
            <strong>{formatPlacing(placing)}</strong> <span class="soft remark-on">{describeResult(placing)}</span>{' '}
            <span class="soft">{formatDate(placing.game.startedAt)}</span>
          </li>
        ))}
      </ol>
    </>
  )
}

/** `first` is the game on the stage, whose variant is shown first. */
export function RecordsPage({ games, first }: { games: readonly ListedGame[]; first: RecordEntry }): VNode {
  const [variant, setVariant] = useState(first.variant)
  const example = games.find((game) => game.variant === variant) ?? first
  const records = variantRecords(games, variant)
  const splits = getSplitStats(records.topTen[0])
  return (
    <>
      <div class="filters">
        <Select
          label={say('library.variant')}
          value={variant}
          options={listPlayedVariants([first, ...games])}
          onChange={setVariant}
        />
      </div>
      <div class="body" tabIndex={0} role="region" aria-label={say('records.of', { variant: variantName(variant) })}>
        <StatList stats={getRecordStats(records, example, games)} />
        {splits.length > 0 && (
          <>
            <h3>{say('records.splits')}</h3>
            <StatList stats={splits} />
          </>
        )}
        <Ranking title={say('records.topTen')} placings={records.topTen} />
        <Ranking title={say('records.assisted')} placings={records.topAssisted} />
        <p class="soft">
          {joinSentences([
            isSolo(example.mode) && say('records.explained'),
            isRun(example) && say('records.average.explained'),
          ])}
        </p>
      </div>
    </>
  )
}
