// Stands where dsh's headless runner does, and does what bench/speed/dsh.ts asks over a socket, one JSON line each way.
import { randomUUID } from 'node:crypto'
import { readdirSync, writeFileSync } from 'node:fs'
import { Session } from 'node:inspector/promises'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

export const inject = ['agentDefaultModel', 'agents', 'tools']

const NOTABLE_MS = 25

function threadCpuMs() {
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1000
}

/** Returns the function that ends it. The file also has the `stalls`, with the `end` of each on the profile's clock. */
async function startProfile(file) {
  const inspector = new Session()
  inspector.connect()
  await inspector.post('Profiler.enable')
  await inspector.post('Profiler.start')
  return async stalls => {
    const { profile } = await inspector.post('Profiler.stop')
    inspector.disconnect()
    writeFileSync(file, JSON.stringify({ ...profile, stalls }))
  }
}

/** Returns the function that ends the watch, and gives the longest time between two turns of the event loop. */
async function watchLoop(profileFile) {
  const endProfile = profileFile && (await startProfile(profileFile))
  const clocks = () => ({ cpuMs: threadCpuMs(), micros: Number(process.hrtime.bigint() / 1000n) })
  const longest = { cpuMs: 0, wallMs: 0 }
  const stalls = []
  let last = clocks()
  const timer = setInterval(() => {
    const now = clocks()
    const [cpuMs, wallMs] = [now.cpuMs - last.cpuMs, (now.micros - last.micros) / 1000]
    longest.cpuMs = Math.max(longest.cpuMs, cpuMs)
    longest.wallMs = Math.max(longest.wallMs, wallMs)
    if (cpuMs > NOTABLE_MS) stalls.push({ cpuMs, wallMs, end: now.micros })
    last = now
  }, 1).unref()
  return async () => {
    clearInterval(timer)
    await endProfile?.(stalls)
    return longest
  }
}

export function apply(ctx, { socket }) {
  const agents = new Map()
  /** By session, how long dsh took to execute each of the model's calls in this turn. */
  const toolTimes = new Map()
  let stopWatch

  ctx.tools.register({
    name: 'sized',
    description: 'Takes anything, and answers with a text of `size` characters.',
    parameters: { type: 'object', additionalProperties: true },
    output: { schema: {}, render: (_args, text) => [{ type: 'text', text }] },
    isConcurrencySafe: () => true,
    execute: async ({ size = 0 }) => 'x'.repeat(size),
  })
  ctx.on('tools/execute', async (exec, next) => {
    if (exec.parent !== undefined) return next()
    const began = performance.now()
    return next().finally(() => toolTimes.get(exec.agent.id).push(performance.now() - began))
  })

  async function newAgent(sessionId) {
    const { provider, model } = ctx.agentDefaultModel.currentSelection()
    const options = { sessionId, meta: { cwd: process.cwd() }, agentOptions: { provider, model } }
    return (await ctx.agents.create(options)).agent
  }

  const answers = {
    async say({ session, text }) {
      if (!agents.has(session)) agents.set(session, await newAgent(session))
      const agent = agents.get(session)
      toolTimes.set(agent.id, [])
      agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
      await agent.whenIdle()
      return toolTimes.get(agent.id)
    },
    watch: async ({ profile }) => void (stopWatch = await watchLoop(profile)),
    stall: () => stopWatch(),
    process: () => ({ pid: process.pid, descriptors: readdirSync('/proc/self/fd').length }),
    heldBytes() {
      setFlagsFromString('--expose-gc')
      const collect = runInNewContext('gc')
      collect()
      collect()
      const { heapUsed, external } = process.memoryUsage()
      return heapUsed + external
    },
  }

  async function serve() {
    await ctx.get('loader').await()
    const bench = connect(socket)
    createInterface({ input: bench }).on('line', async line => {
      const { id, question, ...details } = JSON.parse(line)
      const reply = await Promise.resolve(details)
        .then(answers[question])
        .then(
          value => ({ value }),
          error => ({ error: error.stack }),
        )
      bench.write(`${JSON.stringify({ id, ...reply })}\n`)
    })
    bench.on('close', () => ctx.get('appExit')(0))
  }
  void serve()
}
