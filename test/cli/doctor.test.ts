import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { NOTHING, place } from './fixture.ts'

async function diagnose(here: ReturnType<typeof place>, config: object = {}) {
  writeFileSync(join(here.root, 'config.json'), JSON.stringify(config))
  const { code, stdout } = await here.kernelbox('doctor', '--json', '--config', '../config.json')
  const { ok, checks } = JSON.parse(stdout)
  // test/dsh/doctor.test.ts covers that one, which depends on the PATH.
  const having = (status: string) => checks.filter((check: any) => check.status === status && check.name !== 'dsh')
  return { code, ok, failed: having('failed'), warned: having('warning'), skipped: having('skipped').length }
}

const failure = (name: string, remedy: string) => [{ name, status: 'failed', detail: expect.stringContaining(remedy) }]

test('on a sound machine every check passes, and nothing is left', async () => {
  const { kernelbox, workspace, leftovers } = place()
  const { code, stdout } = await kernelbox('doctor')
  const passed = [...stdout.matchAll(/^ok +(?!dsh )(\w+)/gm)].map(match => match[1])
  expect(passed, stdout).toEqual([
    'engine',
    'image',
    'state',
    'start',
    'python',
    'workspace',
    'ownership',
    'javascript',
  ])
  expect(code).toBe(0)
  expect(readdirSync(workspace)).toEqual([])
  expect(await leftovers()).toEqual(NOTHING)
})

test('without an engine, what needs one is skipped', async () => {
  const found = await diagnose(place({}, { DOCKER_HOST: 'unix:///nonexistent/engine.sock' }))
  expect(found).toMatchObject({ code: 1, ok: false, failed: failure('engine', 'Start Docker or Podman'), skipped: 6 })
})

test.each([
  [{ image: 'kernelbox-absent:1' }, 'image', 'kernelbox image build'],
  [{ pythonPath: 'absent' }, 'start', '`pythonPath`'],
  [{ nodePath: 'absent' }, 'javascript', 'nodePath'],
])('%j fails one check, with its remedy', async (config, name, remedy) => {
  expect(await diagnose(place(), config)).toMatchObject({ code: 1, failed: failure(name, remedy) })
})

test('a look-alike of the workspace is noticed', async () => {
  const here = place({ 'same.txt': '' })
  const other = join(here.root, 'other')
  mkdirSync(other)
  writeFileSync(join(other, 'same.txt'), '')
  const found = await diagnose(here, { workspaceMap: { [here.workspace]: other }, languages: [] })
  expect(found).toMatchObject({ code: 1, failed: failure('workspace', '`workspaceMap`') })
})

test('a state folder that cannot be made is noticed', async () => {
  const here = place({ file: '' })
  const { failed } = await diagnose(here, { snapshotDir: join(here.workspace, 'file/state'), languages: [] })
  expect(failed[0]).toEqual(failure('state', '`snapshotDir`')[0])
})

test('the process runtime passes, with a warning', async () => {
  const found = await diagnose(place(), { runtime: 'process', pythonImpl: 'stdlib', languages: [] })
  expect(found).toMatchObject({ code: 0, ok: true, warned: [{ detail: expect.stringContaining('no container') }] })
})
