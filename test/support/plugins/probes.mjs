// Tools, a guard and a slow person that each use one feature of dsh's pipeline.
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

export const inject = ['tools', 'agents', 'userQuestions']

const message = (text, source) => ({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source })

/** Returns a function that makes each running timeout of `LONG_TIMEOUT_MS` (test/dsh/fixture.ts) expire now. */
function watchLongTimeouts() {
  const { setTimeout: start, clearTimeout: cancel } = globalThis
  const running = new Map()
  globalThis.setTimeout = Object.assign((callback, ms, ...rest) => {
    const timer = start(callback, ms, ...rest)
    if (ms > 500_000 && ms <= 590_000) running.set(timer, callback)
    return timer
  }, start)
  globalThis.clearTimeout = timer => (running.delete(timer), cancel(timer))
  return () => running.forEach((callback, timer) => (clearTimeout(timer), callback()))
}

/** In the web UI of the oldest dsh, only dsh itself may answer questions. */
export function apply(ctx, { answersQuestions = true }) {
  const passTime = watchLongTimeouts()
  const ran = []
  const add = (name, execute, more) =>
    ctx.tools.register({
      name,
      description: `The ${name} probe.`,
      parameters: { type: 'object', additionalProperties: true },
      output: { schema: {}, render: (_args, value) => [{ type: 'text', text: JSON.stringify(value) }] },
      async execute(args, exec) {
        ran.push(name)
        return (await execute(args, exec)) ?? null
      },
      ...more,
    })

  add('echo', args => args)
  add('runs', ({ name }) => ran.filter(each => each === name).length)
  add('call_facts', (_args, exec) => [exec.schema?.name ?? null, ...['toolSet', 'toolStep'].filter(key => exec[key])])
  add('large', ({ size }) => 'x'.repeat(size))
  add('pass_time', passTime)
  add('finish', (_args, exec) => exec.concludeTurn())
  add('remind', ({ text }, exec) => exec.deferContext(message(text, { kind: 'user' })))

  // `stuck` ignores its signal, and answers only when `release` is called. It first makes a file, or lets time pass.
  const stuck = []
  add('stuck', ({ makes }, { signal }) => {
    if (makes) writeFileSync(makes, '')
    else passTime()
    return new Promise(answer => stuck.push({ answer, signal }))
  })
  add('release', () => stuck.splice(0).map(({ answer, signal }) => (answer('late'), { aborted: signal.aborted })))

  // Each waits until `together` calls run at once, gives one too many a moment to join, and answers with the most it saw.
  const running = new Set()
  async function overlap({ together = 1 }) {
    const call = { most: 0, together, met: Promise.withResolvers() }
    running.add(call)
    for (const each of running) each.most = Math.max(each.most, running.size)
    for (const each of running) if (each.most >= each.together) each.met.resolve()
    await call.met.promise
    await sleep(50)
    running.delete(call)
    return call.most
  }
  add('slow_read', overlap, { isConcurrencySafe: () => true })
  add('slow_write', overlap)

  add('forbidden', () => 'ran')
  ctx.tools.guard(({ name }) => (name === 'forbidden' ? 'the guard says no' : undefined))

  // Its arguments say what the person will answer, and whether they take very long.
  add('risky', () => 'ran')
  ctx.on('tools/pre-execute', (exec, next) =>
    exec.name === 'risky' ? Promise.resolve({ kind: 'ask', reason: JSON.stringify(exec.arguments) }) : next(),
  )
  ctx.on('approval/request', async ({ toolName, reason }, next) => {
    if (toolName !== 'risky' && toolName !== 'subagent') return next()
    const { answer, slowly } = JSON.parse(reason)
    await sleep(0)
    if (slowly) passTime()
    return answer
  })

  // A subagent whose prompt says so needs an approval too, or is refused.
  ctx.on('tools/pre-execute', (exec, next) => {
    const [, answer] = (exec.name === 'subagent' && /^Ask first: (\S+)/.exec(exec.arguments.prompt)) || []
    return answer ? Promise.resolve({ kind: 'ask', reason: JSON.stringify({ answer }) }) : next()
  })

  // From dsh 0.2.2, a step admits a tool by such a condition.
  if (ctx.tools.executable) {
    for (const admitted of [true, false]) {
      const output = { schema: {}, render: () => [] }
      const tool = { description: 'A probe.', parameters: { type: 'object' }, output, execute: async () => 'ran' }
      ctx.tools.register({ ...tool, name: admitted ? 'admitted' : 'withheld' }, { when: () => admitted })
    }
  }

  const ask = async ({ questions }) => (passTime(), { answers: questions.map(({ id }) => ({ id, selected: ['yes'] })) })
  if (answersQuestions && ctx.userQuestions.registerProvider) ctx.userQuestions.registerProvider({ ask })
  else if (answersQuestions) ctx.on('user-questions/request', ask)

  // dsh's own subagents always inherit both the workspace and the sandbox mode.
  add('spawn_apart', async ({ prompt, cwd, mode }, { agent: parent }) => {
    const meta = { cwd: cwd ?? parent.session.header.cwd, parentSession: parent.id, origin: 'subagent' }
    const child = await ctx.agents.create({ sessionId: randomUUID(), meta, agentOptions: parent.options })
    if (mode) child.agent.session.append('sandbox/mode', { mode, source: 'delegation' })
    child.agent.followup(message(prompt, { kind: 'user' }))
    await child.agent.whenIdle()
    await child.dispose()
  })

  // A row that injects this loads after these tools.
  ctx.provide('probes', {})
}
