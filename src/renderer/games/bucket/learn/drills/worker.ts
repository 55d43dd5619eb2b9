// The thread that reads openers and deals drills.

import { expose } from 'comlink'
import { InputError } from '../../../../../shared/base/input-error'
import { dealOpener } from '../../../../../shared/learn/drills/deal'
import { loadOpener, type OpenerSource } from '../../../../../shared/learn/drills/load'
import type { Opener } from '../../../../../shared/learn/drills/opener'
import { dealPerfectClear } from '../../../../../shared/learn/drills/perfect-clears'
import { findFumen } from '../../../../../shared/share/bucket/find-fumen'

/** An error's class does not cross to the page, so its facts are sent. */
export type Reply<T> = { readonly value: T } | Pick<InputError, 'kind' | 'values'>

let latest: { key: string; opener: Opener } | undefined

function withOpener<T>(source: OpenerSource, work: (opener: Opener) => T): Reply<T> {
  const key = JSON.stringify(source)
  try {
    if (latest?.key !== key) latest = { key, opener: loadOpener(source) }
    return { value: work(latest.opener) }
  } catch (error) {
    if (error instanceof InputError) return { kind: error.kind, values: error.values }
    throw error
  }
}

const api = {
  /** Gives the bare fumen, if a drill can be made of the text. */
  check: (text: string) => withOpener({ fumen: text, isMirrored: false }, () => findFumen(text)),
  dealOpener: (source: OpenerSource, seed: number) =>
    withOpener(source, (opener) => ({ drill: dealOpener(opener, seed), skippedPages: opener.skipped.size })),
  dealPerfectClear,
}

export type DrillApi = typeof api
expose(api)
