// Copy this folder into a project that has vitest, testcontainers and dsh-kernelbox, and run `npx vitest run`.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type KernelOptions, openKernel } from 'dsh-kernelbox/library'
import { getContainerRuntimeClient, ImageName } from 'testcontainers'
import { beforeAll, expect, onTestFinished, test } from 'vitest'

const image = 'kernelbox-example:latest'
// This image has no IPython.
const options: KernelOptions = { image, pythonImpl: 'stdlib', snapshot: false }
const timeout = 120_000

beforeAll(async () => {
  const { KERNELBOX_BASE_IMAGE: base, KERNELBOX_BUILD_NETWORK: network } = process.env
  // GenericContainer.fromDockerfile would do, but it cannot choose the build's network.
  const client = await getContainerRuntimeClient()
  await client.image.build(import.meta.dirname, {
    t: image,
    ...(base && { buildargs: { BASE_IMAGE: base } }),
    ...(network && { networkmode: network }),
  })
  expect(await client.image.exists(ImageName.fromString(image)), 'set DEBUG=testcontainers:build to see why').toBe(true)
}, 600_000)

test('cells use the packages of the image, and the files of the workspace', { timeout }, async () => {
  const workspace = await mkdtemp(join(tmpdir(), 'kernelbox-example-'))
  onTestFinished(() => rm(workspace, { recursive: true }))
  await writeFile(join(workspace, 'order.yml'), 'tea: 2\ncake: 3\n')
  await using kernel = await openKernel({ ...options, workspace })

  await kernel.run('import yaml\norder = yaml.safe_load(open("order.yml"))')
  const result = await kernel.run('with open("count.txt", "w") as file: print(sum(order.values()), file=file)')

  expect(result.status, result.text).toBe('ok')
  expect(await readFile(join(workspace, 'count.txt'), 'utf8')).toBe('5\n')
})

test('a cell calls a tool of the test', { timeout }, async () => {
  const orders: unknown[] = []
  const tools = { order: { run: (args: object) => ({ number: orders.push(args) }) } }
  await using kernel = await openKernel({ ...options, tools })

  const result = await kernel.run('from __dsh__.tools import order\nawait order(item="tea")')

  expect(result.text).toBe("{'number': 1}")
  expect(orders).toEqual([{ item: 'tea' }])
})

test('a runaway cell is stopped, and the variables stay', { timeout }, async () => {
  await using kernel = await openKernel(options)
  await kernel.run('kept = 42')

  expect((await kernel.run('while True: pass', { timeoutMs: 500 })).status).toBe('timeout')
  expect((await kernel.run('kept')).value).toBe('42')
})
