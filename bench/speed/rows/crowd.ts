import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { listContainers, PROCESS } from '../../../src/runtime/docker/index.ts'
import { MB } from '../../memory.ts'
import { Dsh } from '../dsh.ts'
import type { Lab, Row } from '../lab.ts'
import { listProcesses, usageOf } from '../processes.ts'

const CONVERSATIONS = 200
const AT_ONCE = 3
/** V8 goes on collecting for a while after work. */
const SETTLE_MS = 20_000
const IDLE_MS = 10_000
const ENGINE_PROCESSES = ['dockerd', 'containerd']

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

async function inEach(sessions: number[], work: (session: number) => Promise<void>): Promise<void> {
  const remaining = sessions.values()
  const worker = async () => {
    for (const session of remaining) await work(session)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, worker))
}

/** The containers of that dsh, with the first process and the memory of each one's cgroup. */
async function containersOf({ engine }: Lab, dshPid: number) {
  const listed = (await listContainers(engine)).filter(({ labels }) => labels[PROCESS]?.startsWith(`${dshPid}:`))
  const found = []
  for (const { id } of listed) {
    const container = engine.docker.getContainer(id)
    const { memory_stats } = await container.stats({ stream: false, 'one-shot': true })
    // The names of cgroup v2 and v1.
    const { anon, total_rss } = memory_stats.stats as { anon?: number; total_rss: number }
    const { Pid } = (await container.inspect()).State
    found.push({ pid: Pid, anonymousBytes: anon ?? total_rss, chargedBytes: memory_stats.usage })
  }
  return found
}

export const crowd: Row = {
  method:
    'Conversations in one real dsh that have each run a cell, and wait. The figures are for each conversation. ' +
    'The engine must be Docker on this machine.',
  async measure(lab, report) {
    const count = lab.rounds(CONVERSATIONS)
    const dsh = await lab.keep(new Dsh()).start({ maxContainers: count + 1 })
    const run = async (session: number, code: string) =>
      assert.equal((await dsh.converse(`crowd-${session}`, [code]))[0]!.text, `${session}`)
    const bind = (session: number) => run(session, `mine = ${session}\nmine`)
    const engine = listProcesses().flatMap(({ pid, name }) => (ENGINE_PROCESSES.includes(name!) ? pid : []))

    // What dsh loads only once does not count for the others.
    await bind(count)
    const { pid, descriptors } = await dsh.ask('process')
    const heldBefore = await dsh.ask('heldBytes')
    await sleep(SETTLE_MS)
    const before = { dsh: usageOf([pid]), engine: usageOf(engine) }
    const sessions = [...Array(count).keys()]
    await inEach(sessions, bind)
    const heldMb = ((await dsh.ask('heldBytes')) - heldBefore) / count / MB
    const containers = await containersOf(lab, pid)
    assert.equal(containers.length, count + 1)

    const all = listProcesses()
    const withChildren = (of: number): number[] => [
      of,
      ...all.flatMap(each => (each.parent === of ? withChildren(each.pid) : [])),
    ]
    const inside = containers.flatMap(container => withChildren(container.pid))
    const shims = all.flatMap(each => (containers.some(container => container.pid === each.pid) ? each.parent : []))
    const groups = Object.entries({ container: inside, dsh: [pid], shim: shims, 'dockerd and containerd': engine })
    await sleep(SETTLE_MS)
    const settled = groups.map(([, pids]) => usageOf(pids))
    await sleep(IDLE_MS)
    const idle = groups.map(([, pids], at) => {
      const { cpuMs, wakeUps } = usageOf(pids)
      const scale = 60_000 / IDLE_MS / count
      return { cpuMs: (cpuMs - settled[at]!.cpuMs) * scale, wakeUps: (wakeUps - settled[at]!.wakeUps) * scale }
    })

    const growth = (pids: number[], from: { anonymousBytes: number }) =>
      (usageOf(pids).anonymousBytes - from.anonymousBytes) / count / MB
    const mean = (bytes: number) => bytes / containers.length / MB
    const memory = {
      container: mean(sum(containers.map(each => each.anonymousBytes))),
      // A process that gives memory back meanwhile must not lower the sum.
      dsh: Math.max(heldMb, growth([pid], before.dsh)),
      shim: mean(usageOf(shims).anonymousBytes),
      'dockerd and containerd': Math.max(0, growth(engine, before.engine)),
    }
    report.fact('conversations', count, '')
    for (const [name, megabytes] of Object.entries(memory)) report.fact(`anonymous memory: ${name}`, megabytes, 'MB')
    report.target('anonymous memory: all of these', sum(Object.values(memory)), 'MB', 'under', 40)
    report.fact(
      "all that the container's cgroup is charged",
      mean(sum(containers.map(each => each.chargedBytes))),
      'MB',
    )
    report.fact("dsh's objects and buffers", heldMb, 'MB')
    report.fact("dsh's descriptors", ((await dsh.ask('process')).descriptors - descriptors) / count, '')
    for (const [at, [name]] of groups.entries()) {
      report.fact(`CPU time in a minute: ${name}`, idle[at]!.cpuMs, 'ms')
      report.fact(`wake-ups in a minute: ${name}`, idle[at]!.wakeUps, '')
    }
    report.target('CPU time in a minute: container and dsh', idle[0]!.cpuMs + idle[1]!.cpuMs, 'ms', 'under', 1)
    // A restart would add its notice to the answer.
    for (const session of [0, count - 1]) await run(session, 'mine')
  },
}
