import * as v from 'valibot'

/** Checks a question against a schema. The error names the key that is wrong. */
export function read<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const problem = issue.input === undefined ? 'is missing' : issue.message
  throw new Error(`${v.getDotPath(issue) ?? 'The question'} ${problem}`)
}
