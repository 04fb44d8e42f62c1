import { describe, expect } from 'vitest'
import { TASK, testPlugin } from '../support/dsh.ts'
import { python, textsOf } from '../support/model.ts'
import { after, LONG_TIMEOUT_MS, raised, runCode, sharedConversation, subCalls } from './fixture.ts'

describe('__dsh__.delegate', () => {
  const talk = sharedConversation({ patch: [testPlugin('probes')] })

  const capital = talk.script('Name the capital\nof Peru', ['Lima, 利马'])
  talk.test(
    'returns the text of the answer, which reaches the cell and the log but not the model',
    [python(`answer = await __dsh__.delegate(${JSON.stringify(capital)})\ntype(answer), len(answer)`), python('1')],
    ([result], outcome) => {
      const [logged] = subCalls(outcome, 'subagent').settled
      expect(result).toBe('(str, 8)')
      expect(logged.arguments).toMatchObject({ description: 'Name the capital of Peru', prompt: capital })
      expect(logged.content.at(-1).text).toBe('Lima, 利马')
      expect(textsOf(outcome.model.requests(TASK).at(-1)!).join()).not.toContain('Lima')
      // Told to report by message, a subagent would leave the answer out of its last words.
      expect(textsOf(outcome.model.requests(capital)[0]!, 'user').join()).not.toContain('send your result')
      expect(outcome.system).toContain('`await __dsh__.delegate(prompt)` runs a subagent')
    },
  )

  const numbers = Array.from({ length: 20 }, (_, n) => n)
  const eightAsked = Promise.withResolvers<void>()
  let asked = 0
  const meet = () => (++asked === 8 && eightAsked.resolve(), eightAsked.promise)
  for (const n of numbers) talk.script(`Square ${n}`, [after(meet, String(n * n))])
  talk.test(
    "eight run at once, and those past dsh's limit wait their turn",
    [
      python(`import asyncio
from __dsh__ import delegate
",".join(await asyncio.gather(*(delegate(f"Square {n}") for n in range(20))))`),
    ],
    ([result]) => expect(result).toBe(`'${numbers.map(n => n * n)}'`),
  )

  const allowed = talk.script('Ask first: allowed-once', ['approved'])
  const rejected = talk.script('Ask first: rejected', ['unapproved'])
  talk.test(
    'needs the approvals that the subagent tool needs',
    [python(`await delegate("${allowed}")`), python(`await delegate("${rejected}")`)],
    (results, { model }) => {
      expect(results).toEqual([`'approved'`, raised(/ToolCallError: __dsh__.delegate: the user rejected/)])
      expect(model.requests(rejected)).toEqual([])
    },
  )

  const endless = talk.script('Never end', [python('__dsh__.shared.begun.set()\nawait __import__("asyncio").Future()')])
  talk.test(
    "the cell's tools do not wait for a subagent, and one that the cell gives up is stopped",
    [
      python(
        `__dsh__.shared.begun = asyncio.Event()
task = asyncio.create_task(delegate("${endless}"))
await __dsh__.shared.begun.wait()
print(await __dsh__.tools.echo(exclusive=True))
task.cancel()
while True: await __dsh__.tools.pass_time()`,
        { timeoutMs: LONG_TIMEOUT_MS },
      ),
    ],
    // The timeout is paused while any subagent runs.
    ([result]) => expect(result).toMatch(/^<stdout>\n\{'exclusive': True\}\n.*past its timeout of 590000 ms/s),
  )

  const silent = talk.script('Say nothing', [{ refuse: 400 }])
  talk.test(
    'a subagent that fails, and a prompt that is none, raise',
    [python(`await delegate("${silent}")`), python('await delegate(["a"])'), python('await delegate(" ")')],
    results =>
      expect(results).toEqual([
        raised(/ToolCallError: __dsh__.delegate: .*subagent.*(failed|did not finish)/),
        raised('the prompt must be a string'),
        raised('the prompt must be a string'),
      ]),
  )

  talk.test(
    'it survives a restart, in both languages',
    [
      runCode('typescript', 'const { delegate } = __dsh__', { session: 's' }),
      runCode('typescript', 'process.exit(1)', { session: 's' }),
      runCode('typescript', 'await delegate("Square 3")', { session: 's' }),
      python('import os; os._exit(1)'),
      python('await delegate("Square 4")'),
    ],
    ([, , javascript, , restored]) => {
      expect(JSON.parse(javascript!).value).toBe('9')
      expect(restored).toMatch(/^\[the interpreter was restarted; restored .*delegate.*\]\n'16'$/)
    },
  )
})

describe("under the subagent tool's own config", () => {
  const config = { provider: 'spawn', maxDepth: 1, agentOptions: { maxTokens: 1234 } }
  const talk = sharedConversation({ patch: [{ id: 'tool-subagent', config }] })
  const child = talk.script('Pass it on', [python('await __dsh__.delegate("Too deep")')])
  const grandchild = talk.script('Too deep', ['reached'])
  talk.test(
    'its model options and its depth limit hold',
    [python(`await __dsh__.delegate("${child}")`)],
    (_, { model }) => {
      expect(model.requests(child)[0]!.maxTokens).toBe(1234)
      expect([model.results(child), model.requests(grandchild)]).toEqual([[raised(/ToolCallError.*depth/i)], []])
    },
  )
})

describe('where the bridge leaves the subagent tool out', () => {
  sharedConversation({ config: { bridge: { deny: ['subagent'] } }, scripts: { Help: ['helped'] } }).test(
    'it is refused, and the prompt does not offer it',
    [python('await __dsh__.delegate("Help")')],
    (results, { system, model }) => {
      expect([results, model.requests('Help')]).toEqual([[raised('the `subagent` tool is not available')], []])
      expect(system).not.toContain('__dsh__.delegate')
    },
  )
})
