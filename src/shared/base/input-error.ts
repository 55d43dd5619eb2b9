import { type MessageId, say, type Values } from '../i18n/say'

type KindOf<Id> = Id extends `error.${infer Kind}` ? Kind : never
/** The id of an `error.…` message, without that prefix. */
export type InputErrorKind = KindOf<MessageId>

/** A file, or pasted or typed text, that cannot be used. It holds what is wrong and where. */
export class InputError extends Error {
  readonly kind: InputErrorKind
  readonly values: Values | undefined

  constructor(kind: InputErrorKind, values?: Values) {
    super()
    this.kind = kind
    this.values = values
  }

  /** The cause in the player's language. It is only worded when it is read. */
  override get message(): string {
    return say(`error.${this.kind}`, this.values)
  }
}
