import { expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { place } from './fixture.ts'

const NO_ENGINE = { DOCKER_HOST: 'unix:///nonexistent/engine.sock' }

test('--help and --version need no engine', async () => {
  const { kernelbox } = place({}, NO_ENGINE)
  expect(await kernelbox('--version')).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' })
  expect(await kernelbox('--help')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/doctor.*image.*run.*ps.*prune/s),
  })
})

test.each([
  [[], 'Usage: kernelbox'],
  [['docter'], 'Did you mean doctor?'],
  [['ps', '--jsno'], "unknown option '--jsno'"],
  [['run'], "missing required argument 'file'"],
  [['run', 'absent.py'], 'absent.py cannot be read'],
  [['run', 'folder.py'], 'it is not a file'],
  [['run', 'notes.txt'], 'must end in .py'],
  [['run', 'LOUD.JS'], 'must end in .py'],
  [['prune', '--config', 'absent.yml'], 'absent.yml cannot be used'],
])('kernelbox %j is bad usage', async (args, message) => {
  const { kernelbox } = place({ 'notes.txt': '', 'folder.py/file': '' }, NO_ENGINE)
  expect(await kernelbox(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) })
})

test.each([
  [['ps'], 1],
  [['prune'], 1],
  [['image', 'build'], 1],
  [['run', 'a.py'], 125],
])('without an engine, kernelbox %j names the endpoint and the remedy', async (args, code) => {
  const { kernelbox } = place({ 'a.py': 'print("ran")' }, NO_ENGINE)
  const stderr = expect.stringMatching(/^kernelbox: .*nonexistent\/engine.sock.*Start Docker or Podman.*\n$/)
  expect(await kernelbox(...args)).toEqual({ code, stdout: '', stderr })
})
