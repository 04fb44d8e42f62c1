import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { type KernelOptions, openKernel } from '../../src/library.ts'
import { listHomes } from '../../src/runtime/docker/cleanup.ts'
import { storeId } from '../../src/runtime/labels.ts'
import { containersOf, until } from '../support/cells.ts'
import { connect } from '../support/engines.ts'
import { ROOT } from '../support/install.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'

const NOTHING = { containers: 0, volumes: 0, files: 0 }

function place() {
  const options = { workspace: scratchFolder(), snapshotDir: scratchFolder(), pythonImpl: 'stdlib' } as const
  const { snapshotDir } = options
  onTestFinished(() => sweep(createHost(kernelConfigSchema.parse({ snapshotDir })), 0).then())
  const leftovers = async () => ({
    containers: (await containersOf(options)).length,
    volumes: (await listHomes(await connect(), storeId(snapshotDir))).length,
    files: readdirSync(snapshotDir, { recursive: true, withFileTypes: true }).filter(entry => entry.isFile()).length,
  })
  return { options, leftovers }
}

test('the built library and command import nothing of dsh, as the plugin does', async () => {
  // The plugin computes the names that it imports, so only the text shows them.
  const namesDsh = async (entry: string) => {
    const entryPoints = [join(ROOT, 'dist', entry)]
    const options = { bundle: true, packages: 'external', platform: 'node', format: 'esm', tsconfigRaw: {} } as const
    const { outputFiles } = await build({ ...options, entryPoints, write: false })
    return outputFiles.some(file => file.text.includes('@deepseek-ai/'))
  }
  expect(await namesDsh('library.js')).toBe(false)
  expect(await namesDsh('cli.js')).toBe(false)
  expect(await namesDsh('index.js')).toBe(true)
})

test('`await using` removes the container and its state, also when the block throws', async () => {
  const { options, leftovers } = place()
  const block = async () => {
    await using kernel = await openKernel(options)
    await kernel.run('kept = 1')
    expect(await leftovers()).toMatchObject({ containers: 1, volumes: 1 })
    throw new Error('from the block')
  }
  await expect(block()).rejects.toThrow('from the block')
  expect(await leftovers()).toEqual(NOTHING)
})

test('an id keeps the variables and the home folder, for that id alone', async () => {
  const { options, leftovers } = place()
  const once = async (id: string, code: string) => {
    await using kernel = await openKernel({ ...options, id })
    return (await kernel.run(`import os\nmark = os.path.expanduser("~/mark")\n${code}`)).value
  }
  await once('a/../b c', 'kept = 42\nos.mkdir(mark)')
  expect(await leftovers()).toMatchObject({ containers: 0, volumes: 1 })
  const look = 'globals().get("kept"), os.path.exists(mark)'
  expect(await once('a/../b c', look)).toBe('(42, True)')
  expect(await once('b c', look)).toBe('(None, False)')
})

test.each(['before the call', 'once the container exists'])('an open aborted %s leaves nothing', async when => {
  const { options, leftovers } = place()
  const [stop, reason] = [new AbortController(), new Error('no longer wanted')]
  if (when === 'before the call') stop.abort(reason)
  // The preload holds the start until it is aborted.
  const preload = { python: 'import time\ntime.sleep(600)' }
  const outcome = openKernel({ ...options, preload, signal: stop.signal }).catch(error => error)
  if (!stop.signal.aborted) await until(async () => expect(await containersOf(options)).toHaveLength(1))
  stop.abort(reason)
  expect(await outcome).toBe(reason)
  expect(await leftovers()).toEqual(NOTHING)
})

test('close stops a running cell, can be repeated, and refuses what comes later', async () => {
  const { options, leftovers } = place()
  const kernel = await testKernel(options)
  const running = kernel.run('print("begun")\nwhile True: pass', { onOutput: () => void kernel.close() })
  expect((await running).status).toBe('abort')
  await kernel.close()
  await expect(kernel.run('1')).rejects.toThrow('has been closed')
  await expect(kernel.restart()).rejects.toThrow('has been closed')
  expect(await leftovers()).toEqual(NOTHING)
})

test.each([
  [{ memoryMB: 256 }, 'Unrecognized key: "memoryMB"'],
  [{ language: 'javascript' }, /"python"\|"typescript".*at language/s],
  [{ readOnly: 'false' }, 'at readOnly'],
  [{ id: '' }, 'at id'],
  [{ tools: { price: () => 4 } }, 'at tools.price'],
  [{ tools: { price: { execute: () => 4 } } }, 'at tools.price.run'],
  [{ signal: new AbortController() }, 'at signal'],
  [{ workspace: '/nonexistent/folder' }, 'Choose a folder that exists'],
])('openKernel(%o) names what is wrong, and leaves nothing', async (wrong, message) => {
  const { options, leftovers } = place()
  await expect(openKernel({ ...options, ...wrong } as KernelOptions)).rejects.toThrow(message)
  expect(await leftovers()).toEqual(NOTHING)
})

test('run names a wrong argument, and runs nothing', async () => {
  const kernel = await testKernel({ pythonImpl: 'stdlib' })
  await expect(kernel.run(Buffer.from('1') as never)).rejects.toThrow('at code')
  await expect(kernel.run('1', { timeoutMs: Number.NaN })).rejects.toThrow('at timeoutMs')
  await expect(kernel.run('1', { timeout: 5 } as never)).rejects.toThrow('Unrecognized key: "timeout"')
  expect(await kernel.run('1', { timeoutMs: Infinity })).toMatchObject({ value: '1', executionCount: 1 })
})
