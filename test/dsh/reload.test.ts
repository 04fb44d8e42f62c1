import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { converse, newPlace, TASK } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { after } from './fixture.ts'

/** The old mount waits for this snapshot, and dsh makes the new mount only after that. */
const SLOW_TO_SAVE = `import os, time
class Slow:
    def __reduce__(self):
        while not os.path.exists("go"): time.sleep(0.02)
        return int, ()
slow = Slow()`
/** Longer than the time that the plugin allows between two mounts. */
const WHILE_MS = 1200

test('under `bashIn: container`, tools stay off the host for as long as a reload takes', async () => {
  const place = await newPlace('headless')
  const outside = join(place.home, 'outside.txt')
  writeFileSync(outside, 'of the host')
  const config = { bashIn: 'container' }
  const Reloading = [
    after(() => sleep(WHILE_MS), call('read', { file_path: outside })),
    call('bash', { command: `cat ${outside}`, description: 'Read it' }),
    after(() => writeFileSync(join(place.workspace, 'go'), ''), 'done'),
  ]
  const actions = [{ say: TASK }, { config: { ...config, prewarm: false }, meanwhile: 'Reloading' }]
  const steps = [python(SLOW_TO_SAVE)]
  const { model } = await converse({ place, config, steps, scripts: { Reloading }, drive: { actions } })
  const refused = expect.stringMatching(/being reloaded|is hidden|No such file/)
  expect(model.results('Reloading')).toEqual([refused, refused])
})
