// Wraps dsh's file service. dsh still does the work, with its own errors and limits, but on a file that is pinned.
import { join } from 'node:path'
import type { FileSystem, FsDirEntry, FsTarget } from '@deepseek-ai/dsh-fs'
import { messageOf } from '../../support/errors.ts'
import { type Pin, pin, pinIfPresent } from '../../runtime/visibility/pin.ts'
import type { FileView } from './view.ts'
import { writeWithin } from './write.ts'

/** One call of a file tool, or what else dsh does with files for an agent, such as loading its instructions. */
export interface FileWork {
  isToolCall: boolean
  /** Nothing where the path is no concern of the guard. */
  viewFor(path: string): Promise<FileView | undefined>
}

export interface FileServiceHooks {
  /** Nothing for an agent whose file tools are not bound. */
  workNow(): FileWork | undefined
  /** Runs dsh's own code, whose calls of the service are not checked again. */
  unguarded<T>(work: () => T): T
  /** Runs work that is no part of the tool call. */
  aside<T>(work: () => T): T
  /** The content of a file or folder went through the guard. */
  onAccess(): void
  onPathForModel(path: string): void
}

type Method = (this: FileSystem, ...args: any[]) => any
/** The method that dsh has, ready to be called. */
type Original = (...args: any[]) => any

/** These touch no file. */
const HARMLESS = new Set('constructor processPath fileUrl contains withLock versionAfterWrite'.split(' '))

/** `methods` is the class's prototype, since a preset can have a service of its own. */
export function wrapFileService(methods: Record<string, Method>, hooks: FileServiceHooks): void {
  const unknown = new Set(Object.getOwnPropertyNames(methods).filter(name => !HARMLESS.has(name)))

  function wrap(
    name: string,
    guard: (work: FileWork, original: Original, args: any[], fs: FileSystem) => unknown,
  ): void {
    const method = Object.getOwnPropertyDescriptor(methods, name)?.value
    unknown.delete(name)
    if (typeof method !== 'function') return
    methods[name] = function (...args) {
      const work = hooks.workNow()
      if (!work) return method.apply(this, args)
      return guard(work, (...given) => hooks.unguarded(() => method.apply(this, given)), args, this)
    }
  }

  /** For a method whose first argument is a target, and which reads or writes what is in it. */
  function wrapAccess(
    name: string,
    access: (view: FileView, target: FsTarget, run: (target: FsTarget) => any, fs: FileSystem, rest: any[]) => unknown,
  ): void {
    wrap(name, async (work, original, [target, ...rest], fs) => {
      try {
        const view = await work.viewFor(target.displayPath)
        if (!view) return await original(target, ...rest)
        hooks.onAccess()
        // dsh's loaders take any other error for a fault, and would then load no skill at all.
        if (!work.isToolCall) view.mustRead(target.targetKey, target.displayPath)
        return await access(view, target, given => original(given, ...rest), fs, rest)
      } catch (error) {
        if (work.isToolCall || (error as { code?: string }).code) throw error
        throw Object.assign(new Error(messageOf(error)), { code: 'FS_NOT_FOUND' })
      }
    })
  }

  wrap('resolve', async (work, original, [path, options], fs) => {
    const view = work.isToolCall && (await work.viewFor(path))
    if (!view) return original(path, options)
    const onHost = view.onHost(path)
    // First, since dsh's own errors would tell which files exist outside.
    const cwd = options?.cwd ?? (fs as { config?: { cwd?: string } }).config?.cwd
    await hooks.aside(() => view.admit(onHost.startsWith('/') ? onHost : `${cwd}/${onHost}`, path))
    const target: FsTarget = await original(onHost, options)
    view.mustRead(target.targetKey, path)
    return onHost === path ? target : { ...target, displayPath: path }
  })
  wrap('lstat', async (work, original, [path, options, signal], fs) => {
    const view = work.isToolCall && (await work.viewFor(path))
    if (view) await fs.resolve(path, options)
    return original(view ? view.onHost(path) : path, options, signal)
  })
  wrap('stat', async (work, original, [target, signal]) => {
    const view = work.isToolCall && (await work.viewFor(target.displayPath))
    if (!view) return original(target, signal)
    const file = pinIfPresent(target.targetKey)
    return file && withPin(view, target, file, pinned => original(pinned, signal))
  })
  for (const name of ['readText', 'readBytes', 'readByteRange']) {
    wrapAccess(name, (view, target, run) => withPin(view, target, pin(target.targetKey), run))
  }
  wrapAccess('streamText', async function* (view, target, run) {
    const file = pin(target.targetKey)
    try {
      yield* await run(judged(view, target, file))
    } finally {
      file.close()
    }
  })
  wrapAccess('listDir', (view, target, run) => {
    const folder = pin(target.targetKey)
    const isShown = ({ name, target: child }: FsDirEntry) =>
      view.canRead(join(folder.real, name)) && view.canRead(child.targetKey)
    return withPin(view, target, folder, async pinned => (await run(pinned)).filter(isShown))
  })
  for (const name of ['writeText', 'editText']) {
    wrapAccess(name, (view, target, run, fs, [, expected]) =>
      writeWithin(view, target, {
        change: run,
        mustBeNew: expected?.kind === 'createIfAbsent',
        stat: given => hooks.unguarded(() => fs.stat(given)),
      }),
    )
  }
  wrap('processPathFromHostPath', (work, original, [path]) => {
    if (!work.isToolCall) hooks.onPathForModel(path)
    return original(path)
  })
  for (const name of unknown) {
    wrap(name, (work, original, args) => {
      if (!work.isToolCall) return original(...args)
      throw new Error(
        `This tool uses \`${name}\` of dsh's file service, which \`bashIn: container\` cannot limit. Use \`bash\` or a cell.`,
      )
    })
  }
}

function judged(view: FileView, target: FsTarget, file: Pin): FsTarget {
  view.mustRead(file.real, target.displayPath)
  return { ...target, targetKey: file.path as FsTarget['targetKey'] }
}

async function withPin<T>(view: FileView, target: FsTarget, file: Pin, use: (pinned: FsTarget) => Promise<T>) {
  try {
    return await use(judged(view, target, file))
  } catch (error) {
    if (error instanceof Error) error.message = error.message.replaceAll(file.path, target.displayPath)
    throw error
  } finally {
    file.close()
  }
}
