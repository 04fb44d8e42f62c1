// What the first release stored with its own image (pandas 2.2, matplotlib 3.10, Node 20) opens in the present one.
import { expect, onTestFinished, test } from 'vitest'
import { ensureImage } from '../../src/runtime/docker/index.ts'
import { storeId } from '../../src/runtime/labels.ts'
import { connect } from '../support/engines.ts'
import { testKernel } from '../support/kernel.ts'
import { readFixture, stored } from './fixture.ts'

/** A state folder, and one home after `pip install --user`. Neither is ever made again. */
const { files, home } = readFixture('first-image.json')

/** Puts the home in a volume with the name that the first release gave it. */
async function storeHome(snapshotDir: string): Promise<void> {
  const engine = await connect()
  const volume = `dsh-kernelbox-${storeId(snapshotDir)}-${home.id}`
  const HostConfig = { Binds: [`${volume}:/kernelbox`], NetworkMode: 'none' }
  const container = await engine.docker.createContainer({ Image: (await ensureImage(engine)).id, HostConfig })
  onTestFinished(() => engine.docker.getVolume(volume).remove())
  await container.putArchive(Buffer.from(home.archive, 'base64'), { path: '/kernelbox' })
  await container.remove()
}

test('its tables, arrays, figures and classes come back whole, and so do the packages in its home', async () => {
  const options = stored(files)
  await storeHome(options.snapshotDir)
  const kernel = await testKernel({ ...options, id: 'data' })

  const first = await kernel.run(
    '[(now, observed_before[key]) for key, now in observe().items() if now != observed_before[key]]',
  )
  expect(first.restart).toMatch(/restored as of cell 2: .* and \d+ more; other state inside modules was reset\]$/)
  expect(first).toMatchObject({ value: '[]', stderr: '', traceback: '', notes: [] })

  expect(
    await kernel.text('print(report.rows is sales, sales.city[1], zoned.index[2], pd.__version__ >= "3")'),
  ).toMatch('True 上海 2024-04-01 00:00:00-04:00 True')
  const drawn = await kernel.run('axes.plot([1, 4]); axes.set_xlabel("北京"); figure.savefig("again.svg"); figure')
  expect(drawn).toMatchObject({ stderr: '', traceback: '', figures: [{ mediaType: 'image/png' }] })
  expect((await kernel.run('greeter.main()\n!greet')).stdout).toBe('hello 2.0\nhello 2.0')

  await kernel.restart()
  expect((await kernel.run('observe() == observed_before')).value).toBe('True')
})

test('a figure of its that cannot be drawn is named as lost', async () => {
  const kernel = await testKernel({ ...stored(files), id: 'undrawable' })
  const { restart, value } = await kernel.run('kept')
  expect(restart).toMatch(/lost: figure \(.*this matplotlib cannot draw/)
  expect(value).toBe('42')
})

test('its JavaScript values come back whole', async () => {
  const kernel = await testKernel({ ...stored(files), id: 'javascript', language: 'typescript' })
  const { restart, stdout } = await kernel.run(`const { when, pattern, set, floats, bytes, url, error } = values
console.log(+when, pattern, set, floats[0], String(bytes), url.pathname, String(error))
console.log(twice(cart.count()), cart.items, cart instanceof Cart, values.cart === cart)`)
  expect(restart).not.toMatch('lost')
  expect(stdout).toBe("0 /a+/g Set(1) { 1 } 0.5 北京 /a RangeError: far\n2 Map(1) { 'tea' => 2n } true true")
})
