import { type MessageId, say, type Values } from '../i18n/say'

type KindOf<Id> = Id extends `refusal.${infer Kind}` ? Kind : never
export type RefusalKind = KindOf<MessageId>

/** Input that cannot be taken: the kind of fault, and the values that place it. */
export class Refusal extends Error {
  readonly kind: RefusalKind
  readonly values: Values | undefined

  constructor(kind: RefusalKind, values?: Values) {
    super()
    this.kind = kind
    this.values = values
  }

  /** The cause in a player's words, chosen only when someone asks. */
  override get message(): string {
    return say(`refusal.${this.kind}`, this.values)
  }
}
