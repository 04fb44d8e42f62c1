import { expect, vi } from 'vitest'
import { connect } from '../support/engines.ts'
import { python, textsOf } from '../support/model.ts'
import { after, containersOf, EVENTUALLY, sharedConversation } from './fixture.ts'

const talk = sharedConversation()

const first = talk.script('Hold a value', [
  python(`import asyncio
from __dsh__ import shared
mine = 41
print(mine)
shared.started.set()
await asyncio.sleep(999)`),
])
const second = talk.script('Use the value', [python('from __dsh__ import shared\nshared.answer.set_result(mine + 1)')])
const bystander = talk.script('Stand by', [
  python('from __dsh__ import shared\nshared.standing.set()\nawait shared.answer\nshared.stood.set()\n"unharmed"'),
])
talk.test(
  'an interrupted subagent leaves the rest running, and has its variables at its next turn',
  [
    python(
      `import asyncio
from __dsh__ import shared, tools
shared.started, shared.standing, shared.stood = asyncio.Event(), asyncio.Event(), asyncio.Event()
shared.answer = asyncio.Future()
child = (await tools.subagent(description="Hold", prompt="${first}"))["subagentId"]
await tools.subagent(description="Stand by", prompt="${bystander}")
await shared.started.wait(), await shared.standing.wait()
await tools.interrupt_agent(agent_id=child)
await tools.send_message(agent_id=child, message="${second}")
await shared.stood.wait()
await shared.answer`,
      { timeoutMs: 60_000 },
    ),
  ],
  ([result], { model }) => {
    const [interrupted] = textsOf(model.requests(second)[0]!, 'tool')
    expect(result).toBe('42')
    expect(interrupted).toMatch(/^<stdout>\n41\n.*InterruptedError: the cell was cancelled/s)
  },
)

const counted = Promise.withResolvers<void>()
const told = Promise.withResolvers<void>()
const counter = talk.script('Start counting', [python('count = 1'), after(counted.resolve, 'counted')])
const again = talk.script('Count on', [python('count + 1'), after(told.resolve, 'counted')])
talk.test(
  'a subagent that has finished finds its variables at its next turn',
  [
    python(`child = (await tools.subagent(description="Count", prompt="${counter}"))["subagentId"]`),
    after(
      () => counted.promise,
      python(
        `while any(a["id"] == child and a["status"] == "running" for a in await tools.list_agents()):
    await asyncio.sleep(0.1)
_ = await tools.send_message(agent_id=child, message="${again}")`,
        { timeoutMs: 30_000 },
      ),
    ),
    after(() => told.promise, python('1')),
  ],
  (_, { model }) => expect(model.results(again)[0]).toMatch(/^\[.*restored as of cell 1: count.*\]\n2$/),
)

async function killContainer() {
  const { docker } = await connect()
  const [id] = await containersOf(talk.place)
  await docker.getContainer(id!).kill()
  await vi.waitUntil(async () => !(await containersOf(talk.place)).includes(id!), EVENTUALLY)
}
const survived = Promise.withResolvers<void>()
const survivor = talk.script('Survive', [
  python('mine = "kept"'),
  python('pass'),
  after(killContainer, python('mine')),
  after(survived.resolve, 'survived'),
])
talk.test(
  'a subagent whose container was replaced is told, and so is its parent',
  [
    python(`_ = await tools.subagent(description="Survive", prompt="${survivor}")`),
    after(() => survived.promise, python('len(child) > 0')),
  ],
  ([, parent], { model }) => {
    expect(model.results(survivor)[2]).toMatch(
      /^\[.*restored as of cell \d: .*mine;.* __dsh__.shared is restored with .*killed.*\]\n'kept'$/,
    )
    expect(parent).toMatch(/^\[the interpreter was restarted; restored .*\]\nTrue$/)
  },
)
