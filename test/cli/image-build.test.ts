import { cpSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { defaultImageName, removeImage } from '../../src/runtime/docker/index.ts'
import { connect } from '../support/engines.ts'
import { ROOT } from '../support/install.ts'
import { place } from './fixture.ts'

/** A copy of the package, with a Dockerfile that builds in a moment. */
function buildWith(step: string) {
  const { root, node } = place()
  for (const path of ['dist', 'package.json', 'image/supervise.py'])
    cpSync(join(ROOT, path), join(root, path), { recursive: true })
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'))
  writeFileSync(join(root, 'Dockerfile'), `# ${root}\nFROM ${process.env.KERNELBOX_TEST_BASE_IMAGE}\n${step}\n`)
  return () => node(join(root, 'dist/cli.js'), 'image', 'build').finished
}

test('a build shows its progress on stderr, prints the name, and happens once', async () => {
  const build = buildWith(`RUN echo step-$((6 * 7)) ${process.pid}`)
  const first = await build()
  onTestFinished(async () => void (await removeImage(await connect(), first.stdout.trim())))
  expect(first).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^dsh-kernelbox:\w+\n$/),
    stderr: expect.stringContaining('step-42'),
  })
  expect(await build()).toEqual({ ...first, stderr: '' })
})

test('a failed build gives the cause and the remedy', async () => {
  const outcome = await buildWith('RUN exit 9')()
  expect(outcome).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/code: 9.*KERNELBOX_BUILD_NETWORK/s) })
})

test("it takes the config's image", async () => {
  const image = process.env.KERNELBOX_TEST_BASE_IMAGE
  const { kernelbox } = place({ 'c.yml': `image: ${image}` })
  expect((await kernelbox('image', 'build', '--config', 'c.yml')).stdout).toBe(`${image}\n`)
  expect((await kernelbox('image', 'build')).stdout).toBe(`${await defaultImageName()}\n`)
})
