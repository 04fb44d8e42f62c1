import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { useLyingEngine, withoutLimits } from '../guards/lying-engine.ts'
import { converse, newPlace, TASK } from '../support/dsh.ts'
import { python } from '../support/model.ts'
import { after } from './fixture.ts'

const EVERYDAY_WORK = `
git init -q; git add api/main.py; git -c user.name=a -c user.email=a@b commit -qm hush; git gc -q
sed -i s/1/2/ api/main.py; git checkout -q api; mkdir -p node_modules/a; echo hush >> api/.env`

test('absent default limits are told once and not claimed again, and only a replaced hidden file costs a container', async () => {
  await useLyingEngine({ change: withoutLimits })
  const place = await newPlace()
  const lookAfter = (command: string) =>
    after(
      () => execFileSync('sh', ['-ec', command], { cwd: place.workspace }),
      python('kept, subprocess.getoutput("grep -rl hush .")'),
    )
  const { stderr, results, driven, model } = await converse({
    place,
    env: { DOCKER_HOST: process.env.DOCKER_HOST },
    config: { hide: ['.git', '**/.env'] },
    files: { 'api/.env': 'hush', 'api/main.py': '1', '.git/secret': 'hush' },
    steps: [python('import subprocess\nkept = 1'), lookAfter(EVERYDAY_WORK)],
    scripts: { Again: [lookAfter('sed -i s/hush/hush!/ api/.env')], Strict: [python('4')] },
    drive: {
      actions: [
        { say: TASK },
        { command: '/kernel' },
        { say: 'Again' },
        { config: { pidsLimit: 512 } },
        { say: 'Strict' },
      ],
    },
  })
  expect(stderr.match(/^kernelbox: Warning: .*does not enforce `memoryMb`.*`waive: /gm)).toHaveLength(1)
  expect(results).toEqual([expect.stringMatching(/<note>\nWarning: .*does not enforce `memoryMb`/), "(1, '')"])
  expect(model.results('Again')[0]).toMatch(/restarted.*api\/\.env", which is hidden, was changed.*\n\(1, ''\)$/)
  expect(model.results('Again')[0]).not.toMatch('Warning')
  expect(driven.answers[0]!.text).toMatch('Limits: memoryMb not enforced, cpus not enforced, pidsLimit not enforced,')
  // A newer dsh keeps the first prompt, and adds the changed one as a later message.
  const prompts = model.requests('Again')[0]!.messages.filter(({ text }) => text.includes('Cells run in a'))
  expect(prompts.at(-1)!.text).toMatch('Cells run in a container. ')
  expect(model.results('Strict')[0]).toMatch(/No code was run.*\n- pidsLimit: no limit\. .*`waive`/)
})
