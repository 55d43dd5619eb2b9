// Acts on text from the clipboard or from another program's file. Where the text has several uses, it takes the
// likeliest and offers the others.

import { InputError } from '../../../shared/base/input-error'
import { MODE_IDS, type ModeId } from '../../../shared/engine'
import { joinSentences, say } from '../../../shared/i18n/say'
import type { FumenUse } from '../../../shared/share/bucket/fumen-uses'
import { type ImportedGame, placeImport } from '../../../shared/share/imported-game'
import { type Pasted, readPasted } from '../../../shared/share/pasted'
import type { PasteNotice } from '../../contract/game-view'
import type { Host } from '../../contract/host'
import type { ButtonAction } from '../../contract/play-view'
import { main } from '../../platform/bridge'
import { dismissNotices, notify } from '../../ui/notices'

const TOPIC = 'clipboard'
const MAX_OFFERS = 3

async function importGame(host: Host, imported: ImportedGame): Promise<PasteNotice> {
  host.stage.loop.dispatch('away')
  host.sessions.get(imported.mode)?.flush()
  const ids = (await main.request('listGames')).map(({ id }) => id)
  const library = { ids, load: (id: string) => main.request('loadGame', id) }
  const { game, isNew } = await placeImport(imported, library, new Date().toISOString())
  host.sessions.resume(game)

  const page = imported.stoppedAtPage
  const text = joinSentences([
    isNew ? say('import.done', { count: imported.history.cursor }) : say('import.known'),
    page !== undefined && say('import.stopped', { page }),
  ])
  const claim = { label: say('import.claim'), run: () => void host.sessions.claim(game) }
  const review = { label: say('replay.review'), run: () => host.run('review') }
  return { text, offers: game.isOwn ? [review] : [claim, review] }
}

async function beginPosition<M extends ModeId>(host: Host, mode: M, pasted: Pasted): Promise<PasteNotice | undefined> {
  const clipboard = await host.games[mode].clipboard?.()
  return clipboard?.paste(pasted, host.sessions.get(mode)?.state, (game) => host.sessions.begin(game))
}

async function applyFumenUse(host: Host, use: FumenUse): Promise<PasteNotice> {
  if (use.as === 'game') return importGame(host, use.game)
  if (use.as === 'position') return apply(host, { kind: 'set-up', setUp: use.setUp })
  await host.openDrill(use.fumen)
  return { text: say('paste.drill'), offers: [] }
}

async function applyFumen(host: Host, use: FumenUse, uses: readonly FumenUse[]): Promise<PasteNotice> {
  const notice = await applyFumenUse(host, use)
  const others = uses
    .filter((other) => other !== use)
    .map((other): ButtonAction => {
      const run = (): void =>
        host.enqueue(() =>
          report(
            () => applyFumen(host, other, uses),
            (cause) => cause,
          ),
        )
      return { label: say(`paste.as.${other.as}`), run }
    })
  const text = notice.text || (others.length > 0 ? say('paste.position') : '')
  return { text, offers: [...others, ...notice.offers].slice(0, MAX_OFFERS) }
}

/** A likely drill that cannot be made gives way to the next use, and the notice says why. */
async function applyLikelyUse(host: Host, uses: readonly FumenUse[]): Promise<PasteNotice> {
  const [likely, ...others] = uses
  try {
    return await applyFumen(host, likely!, uses)
  } catch (error) {
    if (likely!.as !== 'drill' || !(error instanceof InputError)) throw error
    const { text, offers } = await applyFumen(host, others[0]!, others)
    return { text: joinSentences([error.message, text || say('paste.position')]), offers }
  }
}

async function apply(host: Host, pasted: Pasted): Promise<PasteNotice> {
  if (pasted.kind === 'game') return importGame(host, pasted.game)
  if (pasted.kind === 'fumen') return applyLikelyUse(host, pasted.uses)
  if (pasted.kind === 'code') await host.playSeed(pasted.deal)
  for (const mode of MODE_IDS) {
    const notice = await beginPosition(host, mode, pasted)
    if (notice) return notice
  }
  return { text: '', offers: [] }
}

async function report(
  work: () => Promise<PasteNotice>,
  describeProblem: (cause: string) => string,
  problemTopic = TOPIC,
): Promise<void> {
  dismissNotices(TOPIC)
  try {
    const { text, offers } = await work()
    if (text) notify({ text, topic: TOPIC }, ...offers)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    notify({ text: describeProblem(error.message), problem: true, topic: problemTopic })
  }
}

export function paste(host: Host, text: string, fileName?: string): Promise<void> {
  const work = (): Promise<PasteNotice> => apply(host, readPasted(text))
  if (!fileName) return report(work, (cause) => say('paste.refused', { cause }))
  // Several files may be opened at once, so each one's problem has a topic of its own.
  for (const topic of ['file', fileName]) dismissNotices(topic)
  return report(work, (cause) => say('file.cannot-open', { name: fileName, cause }), fileName)
}
