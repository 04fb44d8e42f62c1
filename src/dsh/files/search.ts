// `grep` and `glob` run ripgrep on the host. Its output is filtered before dsh counts, cuts or stores any of it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { entryAt } from '../../runtime/visibility/paths.ts'
import { messageOf } from '../../support/errors.ts'
import { matchFilter, nameFilter, type RecordFilter } from './search-filters.ts'
import type { FileView } from './view.ts'

/** What dsh asks of its subprocess service. */
export interface SearchSpec {
  argv: string[]
  cwd: string
  stdio: { stdout: { maxBytes: number } }
  signal?: AbortSignal
}

interface Outcome {
  exitCode: number | null
  signal: string | null
  stdout: string
  stderr: string
  /** There was more than `maxBytes`. */
  lossy: boolean
}

/** Any other option could make ripgrep run a program, or print what the filters do not know. */
const KNOWN_OPTION = /^--(no-config|json|files|no-ignore|hidden|sort=modified|(regexp|glob)=.*)$/s
const [FOUND, NOT_FOUND, FAILED] = [0, 1, 2]

/** Stands in for the handle of dsh's process. dsh shows the stderr of a search that failed, but not an exception. */
export function startSearch(view: FileView, spec: SearchSpec): object {
  let outcome: Outcome
  const done = search(view, spec)
    .catch(error => ({ exitCode: FAILED, signal: null, stdout: '', stderr: messageOf(error), lossy: false }))
    .then(result => (outcome = result))
  const reader = (name: 'stdout' | 'stderr') => ({
    readFrom: () => ({ text: outcome[name], lossy: name === 'stdout' && outcome.lossy }),
  })
  return { done, collected: { stdout: reader('stdout'), stderr: reader('stderr') } }
}

async function search(view: FileView, { argv: [program, ...args], cwd, stdio, signal }: SearchSpec): Promise<Outcome> {
  const end = args.includes('--') ? args.indexOf('--') : args.length
  const [options, [given, ...more]] = [args.slice(0, end), args.slice(end + 1)]
  const listsNames = options.includes('--files')
  if (more.length > 0 || listsNames === options.includes('--json') || !options.every(each => KNOWN_OPTION.test(each))) {
    throw new Error('This dsh searches in a way that `bashIn: container` cannot limit. Use `bash` or a cell.')
  }
  const root = given && view.onHost(given)
  // Not `resolve`, which would take `link/..` for the folder that holds the link.
  const absolute = (path: string) => (path.startsWith('/') ? path : `${cwd}/${path}`)
  await view.admit(absolute(root ?? '.'), given ?? cwd)
  if (root && !entryAt(absolute(root))) throw new Error(`${given}: No such file or directory`)
  const asGiven = (path: string) => (root === given ? path : given!.replace(/\/+$/, '') + path.slice(root!.length))
  const filter = (listsNames ? nameFilter : matchFilter)({ view, absolute, asGiven })

  // The messages name files that could not be read, and quote lines of ignore files, which may be symlinks.
  const quiet = [...options, '--no-messages', ...(listsNames ? ['--null'] : [])]
  const paths = root ? ['--', root === '-' ? './-' : root] : []
  const child = spawn(program!, [...quiet, ...paths], { cwd, signal, stdio: ['ignore', 'pipe', 'pipe'] })
  const [kept, stderr, [exitCode, killedBy]] = await Promise.all([
    collect(child.stdout, filter, stdio.stdout.maxBytes).finally(() => child.stdout.readableEnded || child.kill()),
    text(child.stderr),
    once(child, 'close'),
  ])
  if (kept === undefined) return { exitCode: FOUND, signal: null, stdout: '', stderr: '', lossy: true }
  // ripgrep's own exit code would tell whether a hidden file has a match.
  const status = exitCode === FAILED && stderr ? FAILED : kept ? FOUND : NOT_FOUND
  return { exitCode: killedBy ? null : status, signal: killedBy, stdout: kept, stderr, lossy: false }
}

/** The records that pass, one on each line. Nothing if they are more than `maxBytes`. */
async function collect(stdout: Readable, filter: RecordFilter, maxBytes: number): Promise<string | undefined> {
  let [kept, bytes, record] = ['', 0, '']
  try {
    for await (const chunk of stdout.setEncoding('utf8') as AsyncIterable<string>) {
      const parts = chunk.split(filter.separator)
      for (const [index, part] of parts.entries()) {
        if (record.length <= maxBytes) record += part
        if (index === parts.length - 1) break
        if (record.length > maxBytes && filter.isInShownFile()) return undefined
        const line = record.length > maxBytes ? undefined : filter.pass(record)
        record = ''
        if (line === undefined) continue
        kept += `${line}\n`
        bytes += Buffer.byteLength(line) + 1
        if (bytes > maxBytes) return undefined
      }
    }
    return kept
  } finally {
    filter.close()
  }
}
