// Stands where dsh's headless runner does, which can neither resume a session nor type a command.
import { randomUUID } from 'node:crypto'
import { existsSync, writeFileSync } from 'node:fs'

export const inject = ['agentDefaultModel', 'agents', 'sessions', 'commands']

async function turn(agent, text, stopAt) {
  agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
  const watch = stopAt && setInterval(() => existsSync(stopAt) && agent.cancel({ kind: 'user' }), 50)
  await agent.whenIdle()
  clearInterval(watch)
}

async function drive(ctx, { actions, session = `session-${randomUUID()}`, resume, report }) {
  await ctx.get('loader').await()
  const { provider, model } = ctx.agentDefaultModel.currentSelection()
  const agentOptions = { provider, model }
  let { agent } = resume
    ? await ctx.agents.resume({ resumeSessionId: session, agentOptions })
    : await ctx.agents.create({ sessionId: session, meta: { cwd: process.cwd() }, agentOptions })
  const answers = []
  for (const { say, stopAt, command, fork } of actions) {
    if (command) {
      answers.push((await ctx.commands.execute(agent, command, [], new AbortController().signal)).result)
    } else if (fork) {
      const seed = agent.session.events
      const meta = { cwd: process.cwd(), parentSession: agent.id, seedLength: seed.length }
      agent = (await ctx.agents.create({ sessionId: `session-${randomUUID()}`, meta, seed, agentOptions })).agent
    } else {
      await turn(agent, say, stopAt)
    }
  }
  await ctx.sessions.flush(agent.session)
  writeFileSync(report, JSON.stringify({ answers, events: agent.session.events }))
}

export function apply(ctx, config) {
  const exit = ctx.get('appExit')
  drive(ctx, config).then(
    () => exit(0),
    error => {
      console.error(error)
      exit(1)
    },
  )
}
