// The English messages, which give the ids. Those that main needs are here, and the page adds its own as it starts.

import shared from './words/en.json' with { type: 'json' }

type SharedMessages = typeof shared

export interface Catalogue extends SharedMessages {}
export type MessageId = keyof Catalogue

/** An object without a prototype is a hash table from the start. An ordinary one takes 6 ms to gain this many keys. */
export function joinMessages(files: readonly Partial<Catalogue>[]): Partial<Catalogue> {
  return Object.assign(Object.create(null), ...files)
}

export const CATALOGUE = joinMessages([shared]) as Catalogue

export function addMessages(files: readonly Partial<Catalogue>[]): void {
  Object.assign(CATALOGUE, ...files)
}
