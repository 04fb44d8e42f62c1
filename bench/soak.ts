// Many conversations at once, under faults, on an engine of their own. It needs root, for that engine.
import { randomInt } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { program } from 'commander'
import { kernelConfigSchema, parseConfig } from '../src/config.ts'
import { createHost } from '../src/create-host.ts'
import { connect, startPrivateDocker } from '../test/support/engines.ts'
import { MB } from './memory.ts'
import { Conversation, type World } from './soak/conversation.ts'
import { Findings } from './soak/findings.ts'
import { Leftovers } from './soak/leftovers.ts'
import { Random } from './soak/random.ts'
import { converse, type Size } from './soak/run.ts'

const FULL: Size = { conversations: 30, maxContainers: 27, cells: 10_000, eachFault: 24, minutes: 90 }
const SHORT: Size = { conversations: 8, maxContainers: 7, cells: 700, eachFault: 2, minutes: 15 }
/** The limit is soon reached by a cell that tries, and the timeout is not reached by a machine that is merely busy. */
const LIMITS = { memoryMb: 256, startupTimeoutMs: 120_000 }
const PROGRESS_MS = 30_000

const { short, seed } = program
  .name('scripts/dev soak')
  .option('--short', 'about a minute, with every kind of fault')
  .option('--seed <text>', 'fixes the cells and the faults, though not their timing', String(randomInt(1e6)))
  .parse()
  .opts<{ short?: true; seed: string }>()
const size = short ? SHORT : FULL
console.log(
  `Seed ${seed}: ${size.conversations} conversations share ${size.maxContainers} containers for ${size.cells} cells. ` +
    `The load is ${loadavg()[0]!.toFixed(1)}.`,
)

const findings = new Findings()
const seconds = () => `${(performance.now() / 1000).toFixed(0)} s`
process.on('warning', warning => findings.violations.push(`Node warned: ${warning.stack}`))
setInterval(() => {
  console.log(`${seconds()}: ${findings.total('Cells')} cells, ${findings.total('Faults')} faults`)
}, PROGRESS_MS).unref()

const daemon = await startPrivateDocker()
const folder = mkdtempSync(join(tmpdir(), 'kernelbox-soak-'))
try {
  process.env.DOCKER_HOST = daemon.host
  const engine = await connect(daemon.host)
  const snapshotDir = join(folder, 'state')
  mkdirSync(snapshotDir)
  const host = createHost(
    parseConfig(kernelConfigSchema, { ...LIMITS, maxContainers: size.maxContainers, snapshotDir }),
  )
  const leftovers = new Leftovers(engine, snapshotDir)
  const watch = (object: object) => leftovers.watch(object)
  const world: World = { host, folder, random: new Random(seed), findings, planted: [], watch }
  await new Conversation(size.conversations, world).finish()
  leftovers.takeBaseline()
  await converse(size, { world, daemon, engine })
  for (const left of await leftovers.find()) findings.violations.push(`left over: ${left}`)
  console.log(`The host holds ${(leftovers.growthBytes / MB).toFixed(1)} MB more than before the run.`)
} catch (error) {
  findings.violations.push(`the run broke off: ${(error as Error).stack}`)
} finally {
  await daemon.stop()
  rmSync(folder, { recursive: true, force: true })
}

findings.print()
const { length } = findings.violations
console.log(`\n${length > 0 ? `FAILED with ${length} violations` : 'Passed'} after ${seconds()}, with --seed ${seed}.`)
// After a violation, something may still be hanging.
if (length > 0) process.exit(1)
