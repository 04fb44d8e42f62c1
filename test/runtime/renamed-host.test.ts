// The host's name is a stand-in here, and so is the absence of /etc/machine-id, as on macOS.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { HomeVolumes, VOLUME_NAMES } from '../../src/runtime/docker/home-volumes.ts'
import {
  harnessLabels,
  harnessState,
  HOME,
  isOwn,
  OWNER,
  owner,
  PID_SPACE,
  PROCESS,
  STORE,
  storeId,
} from '../../src/runtime/labels.ts'
import { connect } from '../support/engines.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { folder, rig, unique } from './fixture.ts'

const machine = vi.hoisted(() => ({ name: '', id: '' }))
vi.mock('node:os', async original => ({ ...(await original<object>()), hostname: () => machine.name }))
vi.mock('node:fs', async original => {
  const fs = await original<typeof import('node:fs')>()
  const readFileSync = (path: string, options: never) =>
    path === '/etc/machine-id' ? machine.id : fs.readFileSync(path, options)
  return { ...fs, readFileSync }
})
beforeEach(() => void Object.assign(machine, { name: 'at-home', id: '' }))

const engine = await connect()

/** As if this process had started after the files that the test has made. */
function startProcessAnew(): void {
  const spy = vi.spyOn(performance, 'timeOrigin', 'get').mockReturnValue(Date.now() + 1000)
  onTestFinished(() => spy.mockRestore())
}

test('a home outlives each change of the name, even one from a release that recorded nothing, and is swept', async () => {
  const options = { id: unique(), snapshotDir: scratchFolder(), pythonImpl: 'stdlib' } as const
  const visit = async (name: string) => {
    machine.name = name
    const kernel = await testKernel(options)
    const { value } = await kernel.run(`import os
with open(os.path.expanduser("~/visits"), "a") as file: file.write("${name} ")
open(os.path.expanduser("~/visits")).read()`)
    await kernel.close()
    return value
  }
  await visit('at-home')
  expect(await visit('at-work')).toBe("'at-home at-work '")
  const records = join(options.snapshotDir, VOLUME_NAMES)
  rmSync(records, { recursive: true })
  startProcessAnew()
  expect(await visit('on-a-train')).toBe("'at-home at-work on-a-train '")

  machine.name = 'elsewhere'
  const homes = readdirSync(records)
  const copy = scratchFolder()
  cpSync(options.snapshotDir, copy, { recursive: true })
  expect((await rig({}, { store: copy }).runtime.sweep(() => false)).homes).toEqual([])
  const { runtime } = rig({}, { store: options.snapshotDir })
  expect((await runtime.sweep(() => true)).homes).toEqual([])
  expect((await runtime.sweep(() => false)).homes).toEqual(homes)
  const { Volumes } = await engine.docker.listVolumes({ filters: { label: [`${HOME}=${homes[0]}`] } })
  expect([homes.length, Volumes ?? [], readdirSync(records)]).toEqual([1, [], []])
})

test("another machine's home of the same name and store path is neither used nor swept", async () => {
  const [isNew, isShared] = [unique(), unique()]
  const store = folder({ [`homes/${isShared}`]: '' })
  const make = async (name: string, home: string) => {
    machine.name = name
    const Name = `dsh-kernelbox-${storeId(store)}-${home}`
    await engine.docker.createVolume({ Name, Labels: { [OWNER]: owner(), [STORE]: storeId(store), [HOME]: home } })
    onTestFinished(() => engine.docker.getVolume(Name).remove())
    return Name
  }
  const others = [await make('other', isNew), await make('other', isShared), await make('at-home', isShared)]
  machine.name = 'at-work'
  startProcessAnew()
  const volumes = new HomeVolumes(store)
  for (const home of [isNew, isShared]) {
    expect(others).not.toContain(await volumes.claim(engine, home))
    expect(await volumes.remove(engine, home)).toBe(false)
  }
  expect(await volumes.list(engine)).toEqual([])
})

test('a machine with an id records nothing', async () => {
  machine.id = 'abc'
  const [store, home] = [folder(), unique()]
  const name = await new HomeVolumes(store).claim(engine, home)
  machine.name = 'at-work'
  expect([await new HomeVolumes(store).claim(engine, home), existsSync(join(store, VOLUME_NAMES))]).toEqual([
    name,
    false,
  ])
})

test.each(['', 'abc'])(
  `with the machine id "%s", a renamed host knows its dead containers, and takes no other's`,
  id => {
    machine.id = id
    const live = harnessLabels()
    const dead = { ...live, [PROCESS]: `${spawnSync('true').pid}:1` }
    const ofClone = { ...live, [PID_SPACE]: 'another-boot/pid:[1]' }
    machine.name = 'at-work'
    expect([isOwn(dead), harnessState(dead, true), harnessState(live, true)]).toEqual([true, 'dead', 'alive'])
    expect(isOwn({ ...dead, [OWNER]: '54321@at-home' })).toBe(false)
    // A clone has the same id, and its container does not run until it has been started.
    expect([isOwn(ofClone), harnessState(ofClone, false)]).toEqual([false, 'unknown'])
    const ofMacWithOurName = { ...dead, [OWNER]: owner(), [PID_SPACE]: 'at-work/' }
    expect(harnessState(ofMacWithOurName, true)).toBe('unknown')
  },
)
