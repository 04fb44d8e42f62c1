import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { useLyingEngine, withoutLimits } from '../guards/lying-engine.ts'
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
    ...'mounts readOnly network privileges memoryMb cpus pidsLimit'.split(' '),
  ])
  expect(code).toBe(0)
  expect(readdirSync(workspace)).toEqual([])
  expect(await leftovers()).toEqual(NOTHING)
})

test('each guard that the config asks for is tried, and nothing is left', async () => {
  const config =
    '{ hide: [.env], memoryMb: 256, cpus: 0.9, pidsLimit: 40, bashIn: container, diskMb: 9000, languages: [] }'
  const { kernelbox, workspace, leftovers } = place({ '.env': 'KEY=1', 'c.yml': config })
  const { code, stdout } = await kernelbox('doctor', '--config', 'c.yml')
  expect(stdout).toMatch(/^ok +hide +1 path is covered and empty; a file that appeared later was hidden too/m)
  expect(stdout).toMatch(/^ok +readOnly .*a cell could not write there/m)
  expect(stdout).toMatch(/^ok +network +only a loopback interface; the proxy refused/m)
  expect(stdout).toMatch(/^ok +memoryMb +a limit of 256 MB; a process that took more was killed/m)
  expect(stdout).toMatch(/^ok +cpus +a limit of 0.9 CPUs; 2 busy processes got \d/m)
  expect(stdout).toMatch(/^ok +pidsLimit +a limit of 40 processes; a cell could start only 3\d/m)
  expect(stdout).toMatch(/^ok +bashIn +a command ran in the container/m)
  expect(stdout).toMatch(/^ok +diskMb .*a cell that passed it was caught/m)
  expect([code, readdirSync(workspace), await leftovers()]).toEqual([0, ['.env', 'c.yml'], NOTHING])
})

test('an engine that leaves limits out fails those that are set, and warns of the others', async () => {
  await useLyingEngine({ change: withoutLimits })
  expect(await diagnose(place(), { memoryMb: 512, waive: ['pidsLimit'] })).toMatchObject({
    code: 1,
    failed: [...failure('start', 'a guard does not hold'), ...failure('memoryMb', '`waive`')],
    warned: [{ name: 'cpus', detail: expect.stringContaining('no limit') }],
  })
})

test('a default limit that is absent is named once, and hide is tried although nothing matches yet', async () => {
  await useLyingEngine({ change: withoutLimits })
  const { kernelbox } = place({ 'c.yml': "{ hide: ['**/.env'], waive: [memoryMb, cpus], languages: [] }" })
  const { code, stdout } = await kernelbox('doctor', '--config', 'c.yml')
  expect(stdout).toMatch(/^ok +hide +no path matches yet; a file that appeared later was hidden too/m)
  expect([code, stdout.match(/^warn\w* +(?!dsh )\w+/gm)]).toEqual([0, [expect.stringMatching(/pidsLimit$/)]])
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

test('under workspaceSync the copy is tried both ways, and so are hide and a read-only part', async () => {
  const { kernelbox, root, workspace, leftovers } = place({ '.env': 'KEY=1', 'data/a.csv': '' }, { PATH: '' })
  const config = { workspaceSync: true, hide: ['.env'], mounts: [{ source: join(workspace, 'data') }], languages: [] }
  writeFileSync(join(root, 'c.json'), JSON.stringify(config))
  const { code, stdout } = await kernelbox('doctor', '--config', '../c.json')
  expect(stdout).toMatch(/^ok +workspace .*through a copy/m)
  expect(stdout).toMatch(/^ok +hide +hidden files are not copied.*a cell could not replace it/m)
  expect(stdout).toMatch(/^ok +readOnly .*a cell could not write there/m)
  expect(readdirSync(workspace, { recursive: true })).toEqual(['.env', 'data', 'data/a.csv'])
  expect([code, await leftovers()]).toEqual([0, NOTHING])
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
