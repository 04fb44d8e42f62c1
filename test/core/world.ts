// The real core with a fake clock, a disk in memory and stand-ins for containers.
import { setImmediate } from 'node:timers/promises'
import { createClock } from '@sinonjs/fake-timers'
import { memfs } from 'memfs'
import { type KernelConfigInput, kernelConfigSchema } from '../../src/config.ts'
import { Conversation } from '../../src/core/conversation.ts'
import type { HostAsker } from '../../src/core/host-approvals.ts'
import type { KernelHost } from '../../src/core/host.ts'
import { ContainerPool } from '../../src/core/pool.ts'
import type { Shell } from '../../src/core/shell.ts'
import type { Bridge, CellRequest, ShellSpec } from '../../src/core/types.ts'
import { readNetworkSettings } from '../../src/egress/settings.ts'
import { buildCatalogue } from '../../src/languages/python/stubs/index.ts'
import type { Runtime, WorkspaceSync } from '../../src/runtime/types.ts'
import type { FileSystem } from '../../src/snapshots/file-system.ts'
import { StateFolder } from '../../src/snapshots/state-folder.ts'
import type { Clock } from '../../src/support/clock.ts'
import { RuntimeError } from '../../src/support/errors.ts'
import { Log, type LogFields } from '../../src/support/log.ts'
import { type Behaviour, type FakeCell, FakeSandbox, usualKernel } from './fake-sandbox.ts'

/** Lets all run that needs no time to pass. */
export async function settle(): Promise<void> {
  await setImmediate()
  await setImmediate()
}

export function bridgeWith(name: string, call: Bridge['call']): Bridge {
  return { tools: buildCatalogue([{ name, description: '', parameters: {} }]).tools, call }
}

export class World {
  readonly host: KernelHost
  readonly sandboxes: FakeSandbox[] = []
  /** The code of each job that reached a live kernel. */
  readonly ran: string[] = []
  readonly logged: ({ event: string } & LogFields)[] = []
  readonly discardedHomes: string[] = []
  readonly disk = memfs()
  readonly answers: Behaviour['answers'] = { init: true, open: true }
  kernel: Behaviour['run'] = usualKernel
  /** Gives each new sandbox a copy of the workspace. */
  sync?: (sandbox: FakeSandbox) => WorkspaceSync
  startFails = false
  diskIsFull = false
  readonly #timers = createClock(Date.now())

  constructor(config: KernelConfigInput = {}) {
    const timers = this.#timers
    const clock: Clock = {
      now: () => timers.now,
      date: () => timers.now,
      after(ms, callback) {
        const timer = timers.setTimeout(callback, ms)
        return { cancel: () => timers.clearTimeout(timer) }
      },
    }
    const log = new Log((event, fields) => void this.logged.push({ event, ...fields }))
    const { fs } = this.disk
    const write = fs.promises.writeFile
    const writeFileAtomic = async (path: string, data: string | Buffer) => {
      if (this.diskIsFull) throw Object.assign(new Error('ENOSPC: no space left on device'), { syscall: 'write' })
      await write(path, data)
    }
    Object.assign(fs.promises, { writeFile: writeFileAtomic })
    // By descriptor, the file that it has locked.
    const locks = new Map<number, unknown>()
    const tryLock = async (fd: number) => {
      const { ino } = fs.fstatSync(fd)
      return ![...locks.values()].includes(ino) && !!locks.set(fd, ino)
    }
    const closeSync = (fd: number) => (locks.delete(fd), fs.closeSync(fd))
    const files = { ...fs, promises: fs.promises, writeFileAtomic, tryLock, closeSync } as unknown as FileSystem
    const state = new StateFolder('/state', { fs: files, clock, log })
    const pool = new ContainerPool(clock)
    const parsed = kernelConfigSchema.parse(config)
    const network = readNetworkSettings(parsed, {})
    this.host = { config: parsed, network, runtime: this.#runtime(), pool, state, clock, log }
  }

  /** The newest. */
  get sandbox(): FakeSandbox {
    return this.sandboxes.at(-1)!
  }

  /** The only cell that runs in the newest sandbox. */
  get cell(): FakeCell {
    return [...this.sandbox.cells.values()][0]!
  }

  get liveSandboxes(): FakeSandbox[] {
    return this.sandboxes.filter(sandbox => sandbox.running)
  }

  get timerCount(): number {
    return this.#timers.countTimers()
  }

  conversation(id = 'conversation', asker?: HostAsker): Conversation {
    return new Conversation(this.host, id, { workspace: '/workspace', readOnly: false }, asker)
  }

  /** A shell in a conversation of its own. */
  shell(spec: Partial<ShellSpec> = {}, conversation = this.conversation()) {
    const shell = conversation.shell({ language: 'python', key: conversation.id, ...spec })
    return { conversation, shell, ...this.cellsOf(shell) }
  }

  cellsOf(shell: Shell) {
    return {
      run: (code: string, request: Partial<CellRequest> = {}) => shell.run({ code, value: 'repr', ...request }),
      /** Resolves when the cell has got as far as it can without time passing. */
      async start(code: string, request: Partial<CellRequest> = {}) {
        const execution = shell.execute({ code, value: 'repr', ...request })
        await settle()
        return execution
      },
    }
  }

  async advance(ms: number): Promise<void> {
    await settle()
    const due = { reached: false }
    this.#timers.setTimeout(() => (due.reached = true), ms)
    while (!due.reached) {
      this.#timers.next()
      await settle()
    }
  }

  /** The sizes of the files whose path matches, each counted once however many links it has. */
  fileSizes(pattern: RegExp): number[] {
    const { fs } = this.disk
    const paths = fs.existsSync('/state') ? (fs.readdirSync('/state', { recursive: true }) as string[]) : []
    const stats = paths.filter(path => pattern.test(path)).map(path => fs.statSync(`/state/${path}`))
    return [...new Map(stats.filter(each => each.isFile()).map(each => [each.ino, Number(each.size)])).values()]
  }

  #runtime(): Runtime {
    const behaviour: Behaviour = {
      answers: this.answers,
      run: (cell, sandbox) => {
        this.ran.push(cell.code)
        this.kernel(cell, sandbox)
      },
    }
    return {
      capabilities: { contained: true, proxied: true, isolated: true, usesEngine: false },
      start: async () => {
        if (this.startFails) throw new RuntimeError('No engine answers.')
        this.sandboxes.push(new FakeSandbox(`sandbox-${this.sandboxes.length + 1}`, behaviour))
        this.sandbox.sync = this.sync?.(this.sandbox)
        return this.sandbox
      },
      locate: async (_placement, folder) => folder,
      access: async () => 'writable',
      accessRules: async () => () => 'writable',
      discard: async home => void this.discardedHomes.push(home),
      sweep: async () => ({ sandboxes: [], homes: [] }),
    }
  }
}

/** Whether the promise has settled once all has run that needs no time to pass. */
export function hasSettled(promise: Promise<unknown>): Promise<boolean> {
  const settled = () => true
  return Promise.race([promise.then(settled, settled), settle().then(() => false)])
}
