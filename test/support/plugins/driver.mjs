// Stands where dsh's headless runner does, which can neither type a command nor fork a conversation.
import { randomUUID } from 'node:crypto'
import { existsSync, writeFileSync } from 'node:fs'

export const inject = ['agentDefaultModel', 'agents', 'sessions', 'commands']

const eventsOf = ({ session }) => session.snapshotEvents?.() ?? session.events

async function turn(agent, text, stopAt) {
  agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
  const watch = stopAt && setInterval(() => existsSync(stopAt) && agent.cancel({ kind: 'user' }), 50)
  await agent.whenIdle()
  clearInterval(watch)
}

/** Makes it as dsh's web UI does. From dsh 0.2.2 it names no parent; before, only one that does can be resumed. */
async function forkOf(ctx, parent, agentOptions, { afterTurn, session }) {
  const events = eventsOf(parent)
  const end = afterTurn && events.filter(({ type }) => type === 'turn/end')[afterTurn - 1]
  const seed = end ? events.slice(0, end.seq + 1) : events
  const seeded = parent.session.snapshotEvents ? { isSeeded: true } : { seedLength: seed.length }
  const meta = { cwd: process.cwd(), ...(session && { parentSession: parent.id }), ...seeded }
  const sessionId = session ?? `session-${randomUUID()}`
  return (await ctx.agents.create({ sessionId, meta, seed, inheritedEventCount: seed.length, agentOptions })).agent
}

async function drive(ctx, { actions, session = `session-${randomUUID()}`, resume, report }) {
  await ctx.get('loader').await()
  const { provider, model } = ctx.agentDefaultModel.currentSelection()
  const agentOptions = { provider, model }
  let { agent } = resume
    ? await ctx.agents.resume({ resumeSessionId: session, agentOptions })
    : await ctx.agents.create({ sessionId: session, meta: { cwd: process.cwd() }, agentOptions })
  const answers = []
  const agents = new Map([[agent.id, agent]])
  for (const { say, stopAt, command, fork, config, meanwhile, goTo } of actions) {
    if (goTo) {
      agent = agents.get(goTo)
    } else if (command) {
      answers.push((await ctx.commands.execute(agent, command, [], new AbortController().signal)).result)
    } else if (config) {
      const entry = [...ctx.get('loader').entries()].find(({ options }) => options.id === 'kernelbox')
      await Promise.all([entry.update({ config }), meanwhile && turn(agent, meanwhile)])
      await ctx.get('loader').await()
    } else if (fork) {
      agent = await forkOf(ctx, agent, agentOptions, fork)
      agents.set(agent.id, agent)
    } else {
      await turn(agent, say, stopAt)
    }
  }
  for (const each of agents.values()) await ctx.sessions.flush(each.session)
  writeFileSync(report, JSON.stringify({ answers, events: eventsOf(agent) }))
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
