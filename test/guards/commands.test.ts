import { expect, test } from 'vitest'
import { place } from '../cli/fixture.ts'
import { useLyingEngine, withoutLimits } from './lying-engine.ts'

test('`kernelbox run` warns once of absent default limits, and refuses one that its config sets', async () => {
  await useLyingEngine({ change: withoutLimits })
  const { kernelbox } = place({ 'a.py': 'print("ran")', 'c.yml': 'memoryMb: 2048' })
  const [warned, refused] = await Promise.all([kernelbox('run', 'a.py'), kernelbox('run', '--config', 'c.yml', 'a.py')])
  expect(warned).toEqual({
    code: 0,
    stdout: 'ran\n',
    stderr: expect.stringMatching(/^kernelbox: Warning: .*`cpus`.*\n$/),
  })
  expect(refused).toEqual({
    code: 125,
    stdout: '',
    stderr: expect.stringMatching(/\(memoryMb\)\.\n- memoryMb: no limit/),
  })
})
