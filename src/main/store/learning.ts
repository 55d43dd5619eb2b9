// What is kept for Learn. Each file is read when first asked for, so that start-up does not wait for it.

import { type Learned, LEARNED_SCHEMAS, NOTHING_LEARNED } from '../../shared/learn/learned'
import { STUDIES_SCHEMAS, type Study, wholeStudiesIn, withStudy } from '../../shared/learn/study'
import { JsonFile, type JsonFileSpec } from './json-file'
import type { Store } from './store'

type Studies = { studies: readonly Study[] }

const LEARNED_FILE: JsonFileSpec<Learned> = {
  name: 'learning.json',
  schemas: LEARNED_SCHEMAS,
  defaults: NOTHING_LEARNED,
  holds: 'learning',
}

const PUZZLES_FILE: JsonFileSpec<Studies> = {
  name: 'puzzles.json',
  schemas: STUDIES_SCHEMAS,
  defaults: { studies: [] },
  holds: 'learning',
  // With every study that is ever kept, it has about three million.
  usualLength: 8_000_000,
  wholePartsOf: (damaged) => ({ studies: wholeStudiesIn(damaged) }),
}

export class Learning {
  readonly #store: Store
  /** Like their games, they can be restored until Tilefall quits. */
  readonly #deleted = new Map<string, Study>()
  #learned: JsonFile<Learned> | undefined
  #puzzles: JsonFile<Studies> | undefined

  constructor(store: Store) {
    this.#store = store
  }

  get learned(): JsonFile<Learned> {
    return (this.#learned ??= new JsonFile(this.#store.folder, LEARNED_FILE))
  }

  /** Without those whose games have left the folder by other hands, or by a deletion that a kill cut short. */
  get studies(): Study[] {
    const ids = new Set(this.#store.games.ids())
    return this.#file.value.studies.filter(({ game, isSimulated }) => isSimulated || ids.has(game))
  }

  /** A game may have been deleted while it was being studied. */
  keep(study: Study): void {
    if (!study.isSimulated && !this.#store.game(study.game)) return
    this.#file.change({ studies: withStudy(this.#file.value.studies, study) })
  }

  async deleteGame(id: string): Promise<void> {
    await this.#store.delete(id)
    const { studies } = this.#file.value
    const study = studies.find(({ game }) => game === id)
    if (!study) return
    this.#deleted.set(id, study)
    this.#file.change({ studies: studies.filter((other) => other !== study) })
  }

  async restoreGame(id: string): Promise<void> {
    await this.#store.restore(id)
    const study = this.#deleted.get(id)
    if (study) this.keep(study)
    this.#deleted.delete(id)
  }

  get #file(): JsonFile<Studies> {
    return (this.#puzzles ??= new JsonFile(this.#store.folder, PUZZLES_FILE))
  }
}
