// The mounts of a container that gets a copy of the workspace, and the rules of its sync.
import { mkdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { type KernelConfigInput, kernelConfigSchema } from '../../src/config.ts'
import { MountPlanner } from '../../src/runtime/mounts/planner.ts'
import { writeInto } from '../support/files.ts'
import { scratchFolder } from '../support/kernel.ts'

const VENV = 'home = /opt/python/bin\nversion = 3.11.2\n'

function place(files: Record<string, string> = {}) {
  const root = writeInto(scratchFolder(), { 'above/work/a.txt': '', 'above/key': '', 'data/b.txt': '' })
  const workspace = writeInto(join(root, 'above/work'), files)
  const plan = async (config: KernelConfigInput, readOnly = false) => {
    const planner = new MountPlanner(kernelConfigSchema.parse(config), { store: join(root, 'state'), secrets: [] })
    const mounts = await planner.plan({ workspace, readOnly }, [], { copy: true })
    mounts.watch.open()
    onTestFinished(() => mounts.watch.close())
    const access = async (...paths: string[]) => paths.map(await mounts.copy!.rules())
    return { ...mounts, copy: mounts.copy!, access }
  }
  return { root, workspace, plan }
}

test('nothing is mounted for the workspace, however much is hidden, and a new match needs no new container', async () => {
  const secrets = Array.from({ length: 600 }, (_, index) => [`app/${index}.pem`, ''])
  const { workspace, plan } = place({ ...Object.fromEntries(secrets), '.venv/pyvenv.cfg': VENV })
  const { binds, masks, venvs, copy, watch, access } = await plan({ hide: ['**/*.pem'] })
  expect([binds, masks, venvs.covers, venvs.hostVenv, copy.targets]).toEqual([[], [], [], undefined, [workspace]])
  writeFileSync(join(workspace, 'new.pem'), '')
  expect(await watch.check()).toBeUndefined()
  expect(await access('a.txt', 'app/1.pem', 'new.pem', '.venv/bin')).toEqual([
    'writable',
    'hidden',
    'hidden',
    'outside',
  ])
})

test.each(['current/token', 'current/t*'])('what %s hid by a later link stays hidden without it', async entry => {
  const { workspace, plan } = place({ 'vault/token': '' })
  const { access } = await plan({ hide: [entry] })
  symlinkSync('vault', join(workspace, 'current'))
  expect(await access('vault/token')).toEqual(['hidden'])
  unlinkSync(join(workspace, 'current'))
  expect(await access('vault/token')).toEqual(['hidden'])
})

test("a venv that the host makes later is not copied, but a cell's own is", async () => {
  const { workspace, plan } = place()
  const { access } = await plan({})
  writeInto(workspace, { 'venv/pyvenv.cfg': VENV, 'own/pyvenv.cfg': 'home = /usr/bin\nversion_info = 3.13.5\n' })
  expect(await access('venv/lib', 'own/lib')).toEqual(['outside', 'writable'])
})

test('a mount of a part of the workspace only sets its access, and cannot make a read-only copy writable', async () => {
  const { workspace, plan } = place({ 'docs/open/a': '' })
  const mounts = [{ source: join(workspace, 'docs') }, { source: join(workspace, 'docs/open'), readOnly: false }]
  const writable = await plan({ mounts })
  expect(writable.binds).toEqual([])
  expect(await writable.access('a.txt', 'docs/new', 'docs/open/a')).toEqual(['writable', 'readable', 'writable'])
  expect(await (await plan({ mounts }, true)).access('a.txt', 'docs/open/a')).toEqual(['readable', 'readable'])
  await expect(plan({ mounts: [{ ...mounts[0]!, target: '/docs' }] })).rejects.toThrow('Remove its `target`')
})

test('a mount in the workspace stays a bind, and the sync leaves its place alone', async () => {
  const { root, workspace, plan } = place()
  const mount = { source: join(root, 'data'), target: join(workspace, 'in/data'), readOnly: true }
  const { binds, copy, access } = await plan({ mounts: [mount] })
  expect([binds, copy.mountPoints]).toEqual([[mount], ['in/data']])
  expect(await access('in/other', 'in/data/b.txt')).toEqual(['writable', 'outside'])
})

test('a mount above the workspace shows the copy, and keeps its own masks and pins', async () => {
  const { root, workspace, plan } = place({ '.env': '' })
  symlinkSync(join(root, 'data'), join(workspace, 'out'))
  mkdirSync(join(root, 'state'))
  const { binds, masks, copy, access } = await plan({
    mounts: [{ source: root, target: '/all', readOnly: false }],
    hide: ['.env', join(root, 'above/key')],
  })
  expect(copy.targets).toEqual([workspace, '/all/above/work'])
  expect(binds.map(({ target }) => target)).toEqual(['/all', '/all/above'])
  expect(masks.map(({ target }) => target).sort()).toEqual(['/all/above/key', '/all/state'])
  expect(await access('.env', 'out/b.txt')).toEqual(['hidden', 'outside'])
})
