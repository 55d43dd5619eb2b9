// The English messages, which give the ids. Those that main needs are here, and the page adds its own as it starts.

import shared from './words/en.json' with { type: 'json' }

type SharedMessages = typeof shared

export interface Catalogue extends SharedMessages {}
export type MessageId = keyof Catalogue

export const CATALOGUE = { ...shared } as Catalogue

export function addMessages(messages: Partial<Catalogue>): void {
  Object.assign(CATALOGUE, messages)
}
