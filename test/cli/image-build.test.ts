import { cpSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { defaultImageName, removeImage } from '../../src/runtime/docker/index.ts'
import { connect } from '../support/engines.ts'
import { ROOT } from '../support/install.ts'
import { place } from './fixture.ts'

/** A copy of the package, with a Dockerfile that builds in a moment. */
function buildWith(step: string, config = '{}') {
  const { root, node } = place({ 'c.yml': config })
  for (const path of ['dist', 'package.json', 'default-image', 'image/supervise.py'])
    cpSync(join(ROOT, path), join(root, path), { recursive: true })
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'))
  writeFileSync(join(root, 'Dockerfile'), `# ${root}\nARG BASE_IMAGE\nFROM $BASE_IMAGE\n${step}\n`)
  return () => node(join(root, 'dist/cli.js'), 'image', 'build', '--config', 'c.yml').finished
}

test('a build shows only its steps on stderr, prints the name, and happens once', async () => {
  const build = buildWith(`RUN seq 900 && echo kernelbox: Step $((6 * 7)). && : ${process.pid}`)
  const first = await build()
  onTestFinished(async () => void (await removeImage(await connect(), first.stdout.trim())))
  expect(first).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^dsh-kernelbox:\w+\n$/),
    stderr: `Building the image ${first.stdout.trim()}. This happens once.\nStep 42.\n`,
  })
  expect(await build()).toEqual({ ...first, stderr: '' })
})

test('a failed build gives the cause and the remedy', async () => {
  const outcome = await buildWith('RUN exit 9')()
  expect(outcome).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/code: 9.*KERNELBOX_BUILD_NETWORK/s) })
})

test('it builds on build.baseImage', async () => {
  const config = `build: { baseImage: "${await defaultImageName()}" }`
  const { stdout, stderr } = await buildWith(`RUN echo kernelbox: $(uv --version) ${process.pid}`, config)()
  onTestFinished(async () => void (await removeImage(await connect(), stdout.trim())))
  expect(stderr).toMatch(/^uv \d/m)
})

test("it takes the config's image", async () => {
  const image = process.env.KERNELBOX_TEST_BASE_IMAGE
  const { kernelbox } = place({ 'c.yml': `image: ${image}` })
  expect((await kernelbox('image', 'build', '--config', 'c.yml')).stdout).toBe(`${image}\n`)
  expect((await kernelbox('image', 'build')).stdout).toBe(`${await defaultImageName()}\n`)
})

test('for pods it prints the default image, to be pushed as `image`, and needs no cluster', async () => {
  const files = { 'c.yml': '{ runtime: kubernetes, image: registry.invalid/kernel:1 }' }
  const { kernelbox } = place(files, { KUBECONFIG: '/nonexistent/kubeconfig' })
  expect((await kernelbox('image', 'build', '--config', 'c.yml')).stdout).toBe(`${await defaultImageName()}\n`)
})
