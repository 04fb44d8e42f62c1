// What dsh's log does not hold, in private files under `snapshotDir`. They are deleted after `retentionMs`.
//
// For the card: `findRecord` gives the record of a call that has no `meta`. When a record has `fullOutput`, its text
// was cut, and `readFullOutput(plugin, record.fullOutput)` gives all of it.
import { randomBytes } from 'node:crypto'
import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { BoundedText, renderWithin } from '../../output/bounded-text.ts'
import { listFolder, PRIVATE_FILE, PRIVATE_FOLDER, realFileSystem as fs } from '../../snapshots/file-system.ts'
import type { OutputBudget } from '../../snapshots/output-budget.ts'
import { storageId } from '../../snapshots/state-folder.ts'
import { inPieces } from '../../support/slices.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { type CellRecord, isCellRecord } from './record.ts'

const ID = /^[\da-f]{32}$/
/** The start of the call, the storage id of its session, and whether the record only names a job that was started. */
const RECORD_FILE = /^(\d+)-([\da-f]{32})(-job)?\.json$/
const MAX_FULL_OUTPUTS = 200
const MAX_FULL_OUTPUT_BYTES = 256 * 2 ** 20

interface Call {
  callId: string
  /** Parsed, or as the JSON text that the model wrote. */
  arguments: unknown
  sessionId?: string
}

export type StartedCall = Call & { startedAt: number }

/** The records that are being written. A reader waits for them. */
const writing = new Set<Promise<unknown>>()

/** For a call that was stopped, is nested, or ran in the background. It never rejects. */
export async function keepRecord(
  plugin: PluginInstance,
  call: StartedCall,
  record: CellRecord,
  budget?: OutputBudget,
): Promise<void> {
  if (plugin.problem) return
  const name = `${call.startedAt}-${storageId(call.sessionId ?? '')}${record.job ? '-job' : ''}.json`
  const [folder, text] = [folderOf(plugin, call), JSON.stringify(record)]
  const keep = () => write(folder, name, text)
  const kept = budget?.measured.then(() => budget.spend('records', basename(folder), Buffer.byteLength(text), keep))
  const written = (kept ?? keep()).catch(plugin.host.log.failure('keep a record'))
  writing.add(written)
  await written
  writing.delete(written)
}

/**
 * `time` is when the call was logged, and `endTime` when its result was. Providers reuse call ids, and a fork has
 * the calls of another session. So this is the first call with that id and those arguments that started in between.
 * Give `endTime` and `sessionId` where they are known. They tell apart calls that are otherwise the same.
 */
export async function findRecord(
  plugin: PluginInstance,
  call: Call & { time: number; endTime?: number },
): Promise<CellRecord | undefined> {
  if (plugin.problem) return undefined
  await Promise.all(writing)
  const { time, endTime, sessionId = '' } = call
  const { log, clock } = plugin.host
  const folder = folderOf(plugin, call)
  const candidates = (await listFolder({ fs, log, clock }, folder))
    .map(name => RECORD_FILE.exec(name))
    .flatMap(match =>
      match ? { name: match[0], startedAt: Number(match[1]), session: match[2], isStart: !!match[3] } : [],
    )
    .filter(({ startedAt }) => startedAt >= time && startedAt <= (endTime ?? Infinity))
    .sort((a, b) => a.startedAt - b.startedAt || Number(a.isStart) - Number(b.isStart))
  const own = endTime === undefined ? undefined : candidates.find(({ session }) => session === storageId(sessionId))
  const found = own ?? candidates[0]
  if (!found) return undefined
  const record: unknown = await readFile(join(folder, found.name), 'utf8')
    .then(JSON.parse)
    .catch(log.failureUnlessMissing('read a record'))
  return isCellRecord(record) ? record : undefined
}

/** Returns its id, unless it could not be written. The oldest ones are deleted to make room. */
export async function keepFullOutput(plugin: PluginInstance, text: string): Promise<string | undefined> {
  const id = randomBytes(16).toString('hex')
  const { log } = plugin.host
  try {
    await mkdir(outputsFolder(plugin), PRIVATE_FOLDER)
    // Nobody knows the id before the file is whole.
    await writeFile(join(outputsFolder(plugin), id), inPieces(text), PRIVATE_FILE)
  } catch (error) {
    return log.failure('keep a full output')(error)
  }
  await trimFullOutputs(plugin).catch(log.failureUnlessMissing('delete old full outputs'))
  return id
}

/** Plain text of at most about 8 million characters, without colour codes and redraws. Absent once it has been deleted. */
export async function readFullOutput(plugin: PluginInstance, id: string): Promise<string | undefined> {
  if (plugin.problem || !ID.test(id)) return undefined
  const written = await readFile(join(outputsFolder(plugin), id), 'utf8').catch(
    plugin.host.log.failureUnlessMissing('read a full output'),
  )
  if (written === undefined) return undefined
  const text = new BoundedText(Infinity, Infinity)
  for await (const piece of inPieces(written)) text.write(piece)
  return renderWithin(Infinity, [text])[0]
}

async function trimFullOutputs(plugin: PluginInstance): Promise<void> {
  const { log, clock } = plugin.host
  const folder = outputsFolder(plugin)
  const paths = (await listFolder({ fs, log, clock }, folder)).filter(name => ID.test(name)).map(id => join(folder, id))
  const files = await Promise.all(paths.map(async path => ({ path, stats: await stat(path) })))
  let bytes = 0
  for (const [rank, { path, stats }] of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
    bytes += stats.size
    if (rank >= MAX_FULL_OUTPUTS || bytes > MAX_FULL_OUTPUT_BYTES) await rm(path, { force: true })
  }
}

async function write(folder: string, name: string, text: string): Promise<void> {
  await mkdir(folder, PRIVATE_FOLDER)
  await fs.writeFileAtomic(join(folder, name), text, PRIVATE_FILE)
}

function outputsFolder({ host }: PluginInstance): string {
  return join(host.state.path, 'outputs')
}

function folderOf({ host }: PluginInstance, call: Call): string {
  const args = Object.entries(Object(typeof call.arguments === 'string' ? parse(call.arguments) : call.arguments))
  args.sort(([a], [b]) => (a < b ? -1 : 1))
  return join(host.state.path, 'records', storageId(JSON.stringify([call.callId, args])))
}

/** A model can write arguments that are not JSON. Such a call never ran. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
