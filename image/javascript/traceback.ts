import { inspect, types } from 'node:util'
import { describeChildFailure, isChildFailure } from './children.ts'

export type FrameOwner = 'user' | 'kernel' | 'node' | 'engine'

/** The name of a script that the kernel compiles for itself. */
export const KERNEL_SCRIPT = 'kernelbox'

/** V8 keeps 10 frames, and a package's own often fill them all. */
const CAPTURED_FRAMES = 100
const USUAL_FRAMES = 10
const LIBRARY = /[/\\]node_modules[/\\]|(?:at |\()node:/

export function ownerOf(frame: NodeJS.CallSite): FrameOwner {
  const file = frame.getScriptNameOrSourceURL()
  if (!file) return frame.isEval() ? 'user' : 'engine'
  if (file === KERNEL_SCRIPT || file.startsWith(__dirname)) return 'kernel'
  return file.startsWith('node:') ? 'node' : 'user'
}

/** Leaves out the kernel, what the kernel called, and the event loop beneath the user's code. */
export function userFrames(frames: NodeJS.CallSite[]): NodeJS.CallSite[] {
  const shown: NodeJS.CallSite[] = []
  let calledByNext: NodeJS.CallSite[] = []
  for (const frame of frames) {
    if (frame.getFileName() === 'node:internal/process/task_queues') continue
    const owner = ownerOf(frame)
    calledByNext.push(frame)
    if (owner === 'user') shown.push(...calledByNext)
    if (owner === 'user' || owner === 'kernel') calledByNext = []
  }
  return shown
}

/** Rewriting a cell keeps its lines but moves its columns, so those are left out. */
export function formatFrames(frames: NodeJS.CallSite[]): string {
  const lines = frames.map(frame => `\n    at ${frame}`.replace(/((?:cell-\d+|preload):\d+):\d+(?=\)?$)/, '$1'))
  return lines.join('').replaceAll(/\?reload=\d+/g, '')
}

/** The usual frames, since libraries read them to find their caller, and then the user's own. */
function bounded(frames: NodeJS.CallSite[]): NodeJS.CallSite[] {
  if (Error.stackTraceLimit !== CAPTURED_FRAMES || frames.length <= USUAL_FRAMES) return frames
  let own = 0
  return frames.filter((frame, at) => (!LIBRARY.test(`at ${frame}`) && ++own <= USUAL_FRAMES) || at < USUAL_FRAMES)
}

/** In each stack of the text, keeps the top frame and the user's own. */
function withoutLibraryFrames(text: string): string {
  return text.replaceAll(/(?:\n +(?:at |\.{3} collapsed ).*)+/g, stack => {
    const lines = stack.split(/(?=\n)/)
    // inspect puts a count in place of frames that repeat. It goes with the frame above it.
    const isLibrary = (at: number): boolean => LIBRARY.test(lines[/^\s+at /.test(lines[at]!) ? at : at - 1] ?? '')
    const kept = lines.filter((_line, at) => at === 0 || !isLibrary(at))
    // inspect opens an error's properties at the end of its last frame.
    return kept.join('') + (stack.endsWith(' {') && kept.at(-1) !== lines.at(-1) ? ' {' : '')
  })
}

/** Filters where stacks are made, so that those a cell prints by itself are clean too. */
export function hideKernelFrames(): void {
  Error.stackTraceLimit = CAPTURED_FRAMES
  Error.prepareStackTrace = (error, frames) =>
    Error.prototype.toString.call(error) + formatFrames(bounded(userFrames(frames)))
}

/** The stack beneath the call of `callee`, unfiltered. */
export function framesBelow(callee: (...args: never[]) => unknown): NodeJS.CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error
  Error.prepareStackTrace = (_error, frames) => frames
  Error.stackTraceLimit = 100
  const holder = { stack: [] }
  Error.captureStackTrace(holder, callee)
  const frames = holder.stack
  Object.assign(Error, { prepareStackTrace, stackTraceLimit })
  return frames
}

export function describeThrown(thrown: unknown): string {
  try {
    if (isChildFailure(thrown)) return describeChildFailure(thrown, withoutLibraryFrames)
    const text = inspect(thrown)
    if (!(thrown instanceof Error || types.isNativeError(thrown))) return `Uncaught ${text}`
    // inspect puts an error without frames in brackets.
    const bare = `[${thrown.stack}]`
    return withoutLibraryFrames(text.startsWith(bare) ? thrown.stack + text.slice(bare.length) : text)
  } catch {
    return 'Uncaught value that throws when it is inspected'
  }
}

/** One short line, for a list of reasons. */
export function briefly(thrown: unknown): string {
  const text = types.isNativeError(thrown) ? String(thrown.message) : describeThrown(thrown)
  return text.split('\n', 1)[0]!.slice(0, 200)
}

export function missingName(thrown: unknown): string | undefined {
  if (!types.isNativeError(thrown) || !(thrown instanceof ReferenceError)) return undefined
  return /^(\S{1,200}) is not defined$/.exec(thrown.message)?.[1]
}
