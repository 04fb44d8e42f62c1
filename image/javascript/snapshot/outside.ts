/**
 * "Outside" is all that can hold an object where a save does not look: libraries, closures, promises and the event
 * loop. This file tells when code from there may have run without any variable being read.
 */
import { AsyncResource, createHook, executionAsyncResource } from 'node:async_hooks'
import { isBuiltin } from 'node:module'
import { types } from 'node:util'
import { noteWriting, wasMentioned } from '../cell-code.ts'
import type { ModuleSource } from '../module-source.ts'
import { definitionOf } from './functions.ts'

/** These keep what they are given only in the objects that they return, or until a callback. */
const FORGETFUL_MODULE =
  /^(?:node:)?(?:assert|buffer|child_process|console|crypto|events|fs|os|path|process|querystring|readline|stream|string_decoder|timers|url|util|zlib)(?:\/|$)/

/** Ways to run code later, or to reach a module, of which nothing here would hear. */
const UNSEEN_ROUTES = [
  'FinalizationRegistry',
  'WebAssembly',
  'waitAsync',
  'PerformanceObserver',
  'setUncaughtExceptionCaptureCallback',
  'runInThisContext',
  'getBuiltinModule',
  'mainModule',
  'dlopen',
  '_getActiveHandles',
]

export interface Activity {
  /** The end of the period. Node's rising async ids serve as the clock. */
  now: number
  /** Whether outside code ran, or may have. */
  ran: boolean
  /** When the oldest of the callbacks was set up that an earlier period had left. Infinity if none of them ran. */
  oldestCallback: number
}

const clock = (): number => new AsyncResource('snapshot').asyncId()
const processListeners = (): unknown[] => process.eventNames().flatMap(name => process.rawListeners(name as 'exit'))

let kernelStarted = 0
let periodStarted = 0
let oldestCallback = Infinity
let usedLibrary = false
let hadListeners = false
let ownListeners = new Set<unknown>()

export function isForgetful({ specifier }: ModuleSource): boolean {
  return isBuiltin(specifier) && FORGETFUL_MODULE.test(specifier)
}

export function noteLibraryUse(): void {
  usedLibrary = true
}

/** A timer whose arrow function has no arguments and no closure can reach objects only through variables. */
function holdsNothing(resource: { _onTimeout?: unknown; _timerArgs?: unknown }): boolean {
  const { _onTimeout: callback, _timerArgs: args } = resource
  if (typeof callback !== 'function' || args || types.isProxy(callback)) return false
  try {
    return definitionOf(callback)?.isPlainArrow ?? false
  } catch {
    // An error in a hook would end the process.
    return false
  }
}

export function watchOutside(): void {
  kernelStarted = periodStarted = clock()
  ownListeners = new Set(processListeners())
  const before = (id: number): void => {
    if (id < kernelStarted || id > periodStarted || id >= oldestCallback) return
    noteWriting()
    if (!holdsNothing(executionAsyncResource())) oldestCallback = id
  }
  // Each promise waits for one of the other resources in the end, and tracking promises would slow every `await`.
  const options = { before, trackPromises: false }
  createHook(options).enable()
}

export function hasProcessListeners(): boolean {
  return processListeners().some(listener => !ownListeners.has(listener))
}

/** What has happened since the last call. */
export function takeActivity(): Activity {
  // A listener may have run and removed itself.
  const listened = hadListeners || hasProcessListeners()
  hadListeners = hasProcessListeners()
  const ran = usedLibrary || listened || oldestCallback < Infinity || UNSEEN_ROUTES.some(wasMentioned)
  const activity = { now: (periodStarted = clock()), ran, oldestCallback }
  usedLibrary = false
  oldestCallback = Infinity
  return activity
}
