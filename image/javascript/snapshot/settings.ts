/** Node's process-wide settings, as far as they differ from how the kernel started. */
import { EventEmitter } from 'node:events'
import { getDefaultHighWaterMark, setDefaultHighWaterMark } from 'node:stream'
import { inspect } from 'node:util'
import { deserialize, serialize } from 'node:v8'
import { recordWords, wasMentioned } from '../cell-code.ts'

type Values = Record<string, unknown>

interface Table {
  read(): Values
  write(key: string, value: unknown): void
}

const { env } = process
let firstUmask = 0

/** Snapshots hold these names and keys. */
const TABLES: Record<string, Table> = {
  env: {
    read: () => ({ ...env, KERNELBOX_OWNER: undefined }),
    write: (key, value) => (value === undefined ? delete env[key] : (env[key] = value as string)),
  },
  inspect: {
    read: () => ({ ...inspect.defaultOptions }),
    write: (key, value) => Reflect.set(inspect.defaultOptions, key, value),
  },
  events: {
    read: () => ({
      defaultMaxListeners: EventEmitter.defaultMaxListeners,
      captureRejections: EventEmitter.captureRejections,
    }),
    write: (key, value) => Reflect.set(EventEmitter, key, value),
  },
  highWaterMark: {
    read: () => ({ bytes: getDefaultHighWaterMark(false), objects: getDefaultHighWaterMark(true) }),
    write: (key, value) => setDefaultHighWaterMark(key === 'objects', value as number),
  },
  process: {
    // Reading the mask clears it for a moment, which another thread could notice.
    read: () => ({ umask: wasMentioned('umask') ? process.umask() : firstUmask }),
    write(key, value) {
      recordWords(key)
      process.umask(value as number)
    },
  },
}

type Difference = [table: string, key: string, value: unknown]

const first: Record<string, Values> = {}

export function rememberSettings(): void {
  firstUmask = process.umask()
  for (const [name, table] of Object.entries(TABLES)) first[name] = table.read()
}

function differences(): Difference[] {
  return Object.entries(TABLES).flatMap(([name, table]) => {
    const [before, now] = [first[name]!, table.read()]
    return Object.keys({ ...before, ...now })
      .filter(key => !Object.is(before[key], now[key]) && Object(now[key]) !== now[key])
      .map((key): Difference => [name, key, now[key]])
  })
}

/** As text, which is cheap to compare. Undefined when nothing differs. */
export function captureSettings(): string | undefined {
  const found = differences()
  return found.length > 0 ? serialize(found).toString('base64') : undefined
}

export function restoreSettings(saved: string | undefined): void {
  for (const [name, key] of differences()) TABLES[name]!.write(key, first[name]![key])
  const wanted: Difference[] = saved === undefined ? [] : deserialize(Buffer.from(saved, 'base64'))
  for (const [name, key, value] of wanted) TABLES[name]?.write(key, value)
}
