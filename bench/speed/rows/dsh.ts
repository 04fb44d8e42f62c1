// What the plugin costs in the real dsh, as a model and a person see it.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { DSH, dshEnv } from '../../../test/support/dsh-command.ts'
import { installInto } from '../../../test/support/install.ts'
import { call, python, scriptedModel, type ToolCall } from '../../../test/support/model.ts'
import { Dsh } from '../dsh.ts'
import type { Lab, Row } from '../lab.ts'
import type { Report } from '../report.ts'
import { interleave, median } from '../sampling.ts'
import { ROWS, WORKING_STATE } from '../working-state.ts'

/** Each has the call, and a part of the right answer. The first is the floor. */
const CALLS: Record<string, (step: number) => [ToolCall, string]> = {
  "dsh's own `read` of one line": step => [call('read', { file_path: 'note.txt', limit: step }), 'one line'],
  'a cell beside the frame': step => [python(`gross(${step * 4})`), `${step * 5}.0`],
  '`df.shape`': step => [python(`# Step ${step}\ndf.shape`), `(${ROWS}, 7)`],
}

export const dsh: Row = {
  method: "From the model's tool call to dsh's next request, with a 100 MB DataFrame bound; then dsh's start.",
  async measure(lab, report) {
    await measureCalls(lab, report)
    await lab.clear()
    await measureStarts(lab, report)
  },
}

async function measureCalls(lab: Lab, report: Report): Promise<void> {
  const harness = await lab.keep(new Dsh()).start()
  writeFileSync(join(harness.workspace, 'note.txt'), 'one line\n')
  await harness.converse('analysis', [WORKING_STATE])
  const kinds = Object.keys(CALLS)
  const order = Array.from({ length: lab.rounds(30) }, (_, round) =>
    kinds.map((_kind, turn) => kinds[(round + turn) % kinds.length]!),
  ).flat()
  const calls = order.map((kind, step) => CALLS[kind]!(step + 1))
  const [first, ...answers] = await harness.converse('analysis', ['1+1', ...calls.map(([toolCall]) => toolCall)])
  for (const [step, { text }] of answers.entries()) assert.ok(text.includes(calls[step]![1]), text)

  const parts = { 'until the next request': 'stepMs', 'of that, in the tool': 'toolMs' } as const
  for (const [part, time] of Object.entries(parts)) {
    report.part(part)
    for (const kind of kinds) {
      report.times({ [kind]: answers.filter((_, step) => order[step] === kind).map(answer => answer[time]) })
    }
  }
  // It waits until the installed packages have been kept for forks. A real model is still thinking then.
  report.fact("a later turn's first cell, with no time to think", first!.toolMs, 'ms')
}

async function measureStarts(lab: Lab, report: Report): Promise<void> {
  const [workspace, withPlugin, without] = [lab.newFolder(), lab.newFolder(), lab.newFolder()]
  await installInto(withPlugin)
  let askedAt = 0
  const model = await scriptedModel({ Hello: [() => ((askedAt = performance.now()), 'Hello')] })
  const start = (home: string, hasPython: boolean) => async () => {
    const began = performance.now()
    await promisify(execFile)(DSH, ['--profile', 'headless', 'Hello'], { cwd: workspace, env: dshEnv(home, model.url) })
    const { tools } = model.requests('Hello').at(-1)!
    assert.equal(
      tools.some(({ name }) => name === 'python'),
      hasPython,
    )
    return askedAt - began
  }
  const contenders = { 'with the plugin': start(withPlugin, true), 'without it': start(without, false) }
  try {
    // The first start in a home sets up its profile.
    await interleave(1, contenders)
    const times = await interleave(lab.rounds(5), contenders)
    report.part("from dsh's start to its first request")
    report.times(times)
    report.fact('the plugin adds', median(times['with the plugin']) - median(times['without it']), 'ms')
  } finally {
    model.close()
  }
}
