/** Shows what a child process printed as text. Node would show bytes, and the same output up to three times. */
import { isUtf8 } from 'node:buffer'
import childProcess from 'node:child_process'
import { inspect, stripVTControlCharacters } from 'node:util'

type Output = string | Buffer | null | undefined

interface Failure extends Error {
  stdout: Output
  stderr: Output
  /** From the synchronous functions. The others put it in `code`. */
  status?: number | null
  code?: number | string | null
  signal: string | null
}

const results = new WeakSet<object>()
/** Their stderr has already gone to the cell's own. */
const echoed = new WeakSet<object>()

function textOf(output: Output): Output {
  const isText = typeof output === 'string' || (Buffer.isBuffer(output) && isUtf8(output))
  return isText ? stripVTControlCharacters(output.toString()) : output
}

export function isChildFailure(thrown: unknown): thrown is Failure {
  return (
    thrown instanceof Error &&
    ['stdout', 'stderr', 'signal'].every(key => Object.hasOwn(thrown, key)) &&
    ('cmd' in thrown || 'output' in thrown)
  )
}

export function describeChildFailure(error: Failure, shorten = (frames: string) => frames): string {
  const { name, message, stack = '', status, code, signal } = error
  const repeated = `\n${error.stderr ?? ''}`
  const headline = message.endsWith(repeated) ? message.slice(0, -repeated.length) : message
  const exitCode = status ?? (typeof code === 'number' ? code : undefined)
  const ending = signal ? ` (ended by ${signal})` : exitCode === undefined ? '' : ` (exit code ${exitCode})`
  const frames = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : ''
  const streams = (echoed.has(error) ? (['stdout'] as const) : (['stdout', 'stderr'] as const)).map(stream => {
    const output = textOf(error[stream])
    if (!output?.length) return ''
    return `\n${stream}:\n${typeof output === 'string' ? output.trimEnd() : `${output.length} bytes that are not text`}`
  })
  return `${name}: ${headline}${ending}${shorten(frames)}${streams.join('')}`
}

/** The result of `execSync` or `spawnSync` as a cell's value. Any other value is returned as it is. */
export function withOutputAsText(value: unknown): unknown {
  if (!results.has(value as object)) return value
  if (Buffer.isBuffer(value)) return textOf(value)
  const { output: _repeated, stdout, stderr, ...rest } = value as Record<string, Output>
  return { ...rest, stdout: textOf(stdout), stderr: textOf(stderr) }
}

export function watchChildren(): void {
  for (const name of ['spawnSync', 'execSync', 'execFileSync'] as const) {
    const spawn = childProcess[name] as (...args: unknown[]) => unknown
    const watching = (...args: unknown[]): unknown => {
      try {
        const result = spawn(...args)
        if (typeof result === 'object' && result) results.add(result)
        return result
      } catch (error) {
        if (!isChildFailure(error)) throw error
        if (!args.some(arg => Object(arg).stdio)) echoed.add(error)
        throw Object.defineProperty(error, inspect.custom, { value: () => describeChildFailure(error) })
      }
    }
    Object.assign(childProcess, { [name]: Object.defineProperty(watching, 'name', { value: name }) })
  }
}
