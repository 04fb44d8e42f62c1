// Stands where dsh's headless runner does, which can neither resume a session nor type a command.
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'

export const inject = ['agentDefaultModel', 'agents', 'sessions', 'commands']

async function drive(ctx, { actions, session = `session-${randomUUID()}`, resume, report }) {
  await ctx.get('loader').await()
  const { provider, model } = ctx.agentDefaultModel.currentSelection()
  const agentOptions = { provider, model }
  const { agent } = resume
    ? await ctx.agents.resume({ resumeSessionId: session, agentOptions })
    : await ctx.agents.create({ sessionId: session, meta: { cwd: process.cwd() }, agentOptions })
  const answers = []
  for (const { say, command } of actions) {
    if (command) {
      answers.push((await ctx.commands.execute(agent, command, [], new AbortController().signal)).result)
    } else {
      const content = [{ type: 'text', text: say }]
      agent.followup({ id: randomUUID(), role: 'user', content, source: { kind: 'user' } })
      await agent.whenIdle()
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
