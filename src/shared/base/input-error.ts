import { type MessageId, say, type Values } from '../i18n/say'

type KindOf<Id> = Id extends `error.${infer Kind}` ? Kind : never
export type InputErrorKind = KindOf<MessageId>

/** Input that cannot be taken: the kind of fault, and the values that place it. */
export class InputError extends Error {
  readonly kind: InputErrorKind
  readonly values: Values | undefined

  constructor(kind: InputErrorKind, values?: Values) {
    super()
    this.kind = kind
    this.values = values
  }

  /** The cause in a player's words, chosen only when someone asks. */
  override get message(): string {
    return say(`error.${this.kind}`, this.values)
  }
}
