// Types do not reach a caller in JavaScript, so the library checks what it is given.
import { z } from 'zod'
import { LANGUAGE_NAMES } from '../languages/names.ts'

const callback = z.custom(value => typeof value === 'function', 'expected a function')
const signal = z.instanceof(AbortSignal).optional()

const ownOptions = z.object({
  workspace: z.string().min(1).optional(),
  readOnly: z.boolean().optional(),
  language: z.enum(LANGUAGE_NAMES).optional(),
  tools: z.record(z.string(), z.object({ description: z.string().optional(), run: callback })).optional(),
  id: z.string().min(1).optional(),
  signal,
  onProgress: callback.optional(),
})

const runArguments = z.strictObject({
  code: z.string(),
  signal,
  timeoutMs: z.custom(value => typeof value === 'number' && value > 0, 'expected a number above 0').optional(),
  reset: z.boolean().optional(),
  undo: z.int().min(0).optional(),
  onOutput: callback.optional(),
  onDisplay: callback.optional(),
})

const forkOptions = z.strictObject({ id: ownOptions.shape.id, signal })

/** The config keys among them are left to their own schema. */
export function checkKernelOptions(options: unknown): void {
  check('openKernel', ownOptions, options)
}

export function checkRunArguments(code: unknown, options: object): void {
  check('run', runArguments, { ...options, code })
}

export function checkForkOptions(options: unknown): void {
  check('fork', forkOptions, options)
}

function check(callee: string, schema: z.ZodType, input: unknown): void {
  const { error } = schema.safeParse(input)
  if (error) throw new TypeError(`${callee} cannot use its arguments:\n${z.prettifyError(error)}`)
}
