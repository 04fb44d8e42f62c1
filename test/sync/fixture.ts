// The real sync and the real agent, with a local folder for the container's volume.
import { type ChildProcess, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join, relative } from 'node:path'
import { onTestFinished } from 'vitest'
import { startSync, type SyncOptions } from '../../src/runtime/sync/index.ts'
import type { Access, SyncReport } from '../../src/runtime/types.ts'
import { futureRealpath, isWithin } from '../../src/runtime/visibility/paths.ts'
import { writeInto } from '../support/files.ts'
import { scratchFolder } from '../support/kernel.ts'
import { localAgent, type Tamper } from './agent.ts'

export const QUIET: SyncReport = { conflicts: [], refused: [] }

export interface PairOptions extends Partial<Pick<SyncOptions, 'maxMb' | 'tuning' | 'signal' | 'rules'>> {
  host?: string
  files?: Record<string, string>
  readOnly?: boolean
  /** By a real path, relative to the workspace. */
  access?: (path: string) => Access | undefined
  /** Takes the place of the agent's output. */
  tamper?: Tamper
}

export type Pair = Awaited<ReturnType<typeof pair>>

export function folder(): string {
  const path = scratchFolder()
  // This runs before the folder is removed.
  onTestFinished(() => void execFileSync('chmod', ['-R', 'u+rwX', path]))
  return path
}

export async function pair({ files = {}, readOnly = false, access, tamper, ...options }: PairOptions = {}) {
  const root = folder()
  const [host, copy, proc] = [options.host ?? join(root, 'host'), join(root, 'copy'), join(root, 'proc')]
  for (const path of [host, copy, proc]) fs.mkdirSync(path, { recursive: true })
  writeInto(host, files)
  const agents: ChildProcess[] = []
  const traffic = { sent: 0, received: 0, writes: 0 }
  const openAgent = async () => {
    const { agent, channel } = localAgent(copy, proc, tamper)
    agents.push(agent)
    const write = channel._write.bind(channel)
    channel._write = (chunk: Buffer, encoding, done) => {
      traffic.sent += chunk.length
      traffic.writes++
      write(chunk, encoding, done)
    }
    agent.stdout.on('data', (bytes: Buffer) => (traffic.received += bytes.length))
    return channel
  }
  const rules = async () => (path: string) => {
    const real = futureRealpath(path)
    return isWithin(host, real) ? (access?.(relative(host, real)) ?? 'writable') : 'outside'
  }
  onTestFinished(() => agents.forEach(agent => agent.kill('SIGKILL')))
  const sync = await startSync({
    copy: { source: host, targets: [], readOnly },
    maxMb: 64,
    rules,
    openAgent,
    ...options,
  })
  onTestFinished(() => sync.close())
  return {
    host,
    copy,
    agents,
    traffic,
    run: (signal?: AbortSignal) => sync.run(signal),
    close: () => sync.close(),
    show: ({ pid }: ChildProcess) => fs.symlinkSync(`/proc/${pid}`, join(proc, String(pid))),
    async killAgent() {
      agents.at(-1)!.kill('SIGKILL')
      await once(agents.at(-1)!, 'close')
    },
  }
}

/** `hidden` for these paths and all below them, and so on. */
export function under(rules: Partial<Record<Access, string[]>>): (path: string) => Access | undefined {
  return path => (Object.keys(rules) as Access[]).find(access => rules[access]!.some(top => isWithin(top, path)))
}

/** A file as its content, a folder as `/`, and a link as `-> target`. A name has one character for each byte. */
export function tree(top: string, { details = false } = {}): Record<string, string> {
  const found: Record<string, string> = {}
  const visit = (path: string) => {
    const full = Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, 'latin1')])
    const stats = fs.lstatSync(full, { bigint: true })
    if (stats.isSymbolicLink()) return void (found[path] = `-> ${fs.readlinkSync(full, 'latin1')}`)
    const mode = details ? ` ${(stats.mode & 0o7777n).toString(8)}` : ''
    if (stats.isFile()) found[path] = `${fs.readFileSync(full, 'latin1')}${mode}${details ? ` ${stats.mtimeMs}` : ''}`
    else if (path) found[path] = stats.isDirectory() ? `/${mode}` : 'special'
    if (stats.isDirectory()) for (const name of fs.readdirSync(full, 'latin1')) visit(path ? `${path}/${name}` : name)
  }
  visit('')
  return found
}

export function sh(cwd: string, script: string): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' }
  return execFileSync('sh', ['-ec', `umask 022; ${script}`], { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

export function manyFiles(count: number, top = 'many'): Record<string, string> {
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`${top}/${n % 20}/${n}.txt`, `file ${n}`]))
}
