import { expect, test } from 'vitest'
import { useLyingEngine, withoutLimits } from '../guards/lying-engine.ts'
import { converse, TASK } from '../support/dsh.ts'
import { python } from '../support/model.ts'

test('absent default limits are told once, on stderr and in a result, and are not claimed afterwards', async () => {
  await useLyingEngine({ change: withoutLimits })
  const { stderr, results, driven, model } = await converse({
    env: { DOCKER_HOST: process.env.DOCKER_HOST },
    steps: [python('1'), python('2')],
    scripts: { Again: [python('3')], Strict: [python('4')] },
    drive: {
      actions: [
        { say: TASK },
        { command: '/kernel' },
        { command: '/kernel restart' },
        { say: 'Again' },
        { config: { pidsLimit: 512 } },
        { say: 'Strict' },
      ],
    },
  })
  expect(stderr.match(/^kernelbox: Warning: .*does not enforce `memoryMb`.*`waive: /gm)).toHaveLength(1)
  expect(results).toEqual([expect.stringMatching(/<note>\nWarning: .*does not enforce `memoryMb`/), '2'])
  expect(model.results('Again')[0]).not.toMatch('Warning')
  expect(driven.answers[0]!.text).toMatch('Limits: memoryMb not enforced, cpus not enforced, pidsLimit not enforced,')
  // A newer dsh keeps the first prompt, and adds the changed one as a later message.
  const prompts = model.requests('Again')[0]!.messages.filter(({ text }) => text.includes('Cells run in a'))
  expect(prompts.at(-1)!.text).toMatch('Cells run in a container. ')
  expect(model.results('Strict')[0]).toMatch(/No code was run.*\n- pidsLimit: no limit\. .*`waive`/)
})
