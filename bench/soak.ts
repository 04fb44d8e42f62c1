// Many conversations at once, under faults, on an engine or a cluster of their own. It needs root.
import { randomInt } from 'node:crypto'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { InvalidArgumentError, program } from 'commander'
import { ignore, within } from '../src/support/waiting.ts'
import { MB } from './memory.ts'
import { Diary } from './soak/diary.ts'
import { Disk } from './soak/disk.ts'
import { startDocker } from './soak/docker.ts'
import { fullDisk, IN_CELLS, KILLED_HOST, type Platform } from './soak/faults.ts'
import { Findings } from './soak/findings.ts'
import { startPods } from './soak/pods.ts'
import { Product } from './soak/product.ts'
import { Random } from './soak/random.ts'
import { converse, halves, schedule } from './soak/run.ts'
import type { World } from './soak/world.ts'

const FULL = { conversations: 8, maxContainers: 7, faults: 1000, cellsPerFault: 5, snapshotMb: 3072 }
const SHORT = { conversations: 4, maxContainers: 3, faults: 20, cellsPerFault: 16, snapshotMb: 1536 }
const FAULTS_IN_PODS = 300
/** The limit is soon reached by a cell that tries, and the timeout is not reached by a machine that is merely busy. */
const LIMITS = { memoryMb: 512, snapshotMaxBytes: 64 * MB, startupTimeoutMs: 120_000 }
const WORKSPACES_MB = 256
/** The run stops and fails after this long, which is several times what it needs. */
const PATIENCE = { ms: 15 * 60_000, msPerFault: 10_000 }
/** How long a run that was stopped waits for its engine or cluster to finish starting, so that it can end it. */
const LATE_START_MS = 300_000
const PROGRESS_MS = 30_000
/** The store's own id, which outlives its conversations. */
const LASTING_FILE = /^kubernetes\/id$/

const options = program
  .name('scripts/dev soak')
  .option('--short', 'about 90 seconds, with every kind of fault')
  .option('--pods', 'in a Kubernetes cluster')
  .option('--faults <count>', 'how many strike, though one of each kind always does', parseCount)
  .option('--seed <text>', 'fixes the cells and the faults, though not their timing', String(randomInt(1e6)))
  .parse()
  .opts<{ short?: true; pods?: true; faults?: number; seed: string }>()
const { short = false, pods = false, seed } = options
const size = short ? SHORT : FULL
const count = options.faults ?? (pods && !short ? FAULTS_IN_PODS : size.faults)

if (process.getuid?.() !== 0) program.error('The soak starts an engine and mounts file systems. Run it as root.')
// In a namespace of their own, its mounts end with it even if it is killed.
if (!process.env.KERNELBOX_SOAK_UNSHARED) {
  const command = ['unshare', '--mount', '--propagation=slave', process.execPath, ...process.execArgv]
  process.execve!(
    '/usr/bin/env',
    ['env', 'KERNELBOX_SOAK_UNSHARED=1', ...command, ...process.argv.slice(1)],
    process.env,
  )
}

const findings = new Findings()
const { violations } = findings
const seconds = () => `${(performance.now() / 1000).toFixed(0)} s`
const stopped = Promise.withResolvers<never>()
stopped.promise.catch(ignore)
const stop = (reason: string) => stopped.reject(reason)
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(`it got ${signal}`))
process.on('uncaughtException', error => stop(error.stack ?? String(error)))
setTimeout(stop, PATIENCE.ms + count * PATIENCE.msPerFault, 'it took too long')

console.log(
  `Seed ${seed}: ${size.conversations} conversations at a time share ${size.maxContainers} ${pods ? 'pods' : 'containers'}, ` +
    `under ${count} faults. The load is ${loadavg()[0]!.toFixed(1)}.`,
)
/** Run from the last to the first. */
const cleanups: (() => unknown)[] = []
try {
  const starting = (pods ? startPods : startDocker)(short ? 'small' : 'default')
  cleanups.push(async () => (await within(LATE_START_MS, starting.catch(ignore)))?.stop())
  const platform = await Promise.race([stopped.promise, starting])
  await Promise.race([stopped.promise, soak(platform)])
} catch (error) {
  violations.push(`the run broke off: ${(error as Error).stack ?? error}`)
}
// What the cleaning breaks is no finding.
const report = findings.report()
const { length } = violations
for (const cleanUp of cleanups.reverse()) await Promise.resolve().then(cleanUp).catch(console.error)
console.log(report)
console.log(`\n${length > 0 ? `FAILED with ${length} violations` : 'Passed'} after ${seconds()}, with --seed ${seed}.`)
process.exit(length > 0 ? 1 : 0)

async function soak(platform: Platform): Promise<void> {
  const top = mkdtempSync(join(tmpdir(), 'kernelbox-soak-'))
  cleanups.unshift(() => rmSync(top, { recursive: true, force: true }))
  const snapshots = new Disk(join(top, 'snapshots'), size.snapshotMb)
  cleanups.push(() => snapshots.remove())
  const workspaces = new Disk(join(top, 'workspaces'), WORKSPACES_MB)
  cleanups.push(() => workspaces.remove())
  const config = { ...LIMITS, ...platform.config, maxContainers: size.maxContainers, snapshotDir: snapshots.folder }
  const product = new Product(config, violation => violations.push(violation))
  cleanups.push(() => product.stop())
  const world: World = {
    product,
    folder: workspaces.folder,
    random: new Random(seed),
    findings,
    short,
    pods,
    everyone: new Diary(findings),
    targets: new Map(),
    planted: [],
  }
  const progress = setInterval(() => {
    const stored = `${(snapshots.usedBytes / MB).toFixed(0)} MB of snapshots`
    console.log(`${seconds()}: ${findings.total('Cells')} cells, ${findings.total('Faults')} faults, ${stored}`)
  }, PROGRESS_MS)
  cleanups.push(() => clearInterval(progress))

  const kinds = [...IN_CELLS, ...platform.faults, KILLED_HOST, fullDisk('disk of the snapshots full', snapshots)]
  for (const [half, faults] of halves(schedule(kinds, count)).entries()) {
    const conversations = Array.from({ length: size.conversations }, (_, index) => half * size.conversations + index)
    await converse({ conversations, faults, cells: faults.length * size.cellsPerFault }, world, platform)
    if (violations.length > 0) return
    if (faults.some(({ needsSweep }) => needsSweep)) await product.call('sweep')
    await product.call('closeRuntime')
    const left = [...(await platform.contents()), ...filesIn(snapshots.folder)]
    if (half === 0) await product.call('takeBaseline')
    else {
      const { found, growthBytes } = await product.call('findLeftovers')
      left.push(...found)
      console.log(
        `The host holds ${(growthBytes / MB).toFixed(1)} MB more than before the last ${faults.length} faults.`,
      )
    }
    violations.push(...left.map(each => `left over: ${each}`))
    if (violations.length > 0) return
  }
}

function filesIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter(each => each.isFile())
  const paths = files.map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
  return paths.filter(path => !LASTING_FILE.test(path)).map(path => `the file ${path}`)
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 99999.')
  return Number(text)
}
