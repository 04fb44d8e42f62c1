import { randomBytes } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { defaultImageName, removeImage } from '../../src/runtime/docker/image.ts'
import { connect } from '../support/engines.ts'
import { scratchFolder } from '../support/kernel.ts'
import { python } from '../support/model.ts'
import { openWeb, partsOf } from '../support/web.ts'
import { webServer } from '../support/web-server.ts'
import { writeWheel } from '../support/wheels.ts'

/** An index with one package, which answers nothing until `release` is called. */
async function heldIndex(name: string) {
  const folder = scratchFolder()
  const wheel = writeWheel(folder, name, '1.0')
  const held = Promise.withResolvers<void>()
  const server = await webServer(async ({ url }, response) => {
    await held.promise
    const isWheel = url!.endsWith('.whl')
    response.setHeader('content-type', isWheel ? 'application/zip' : 'text/html')
    response.end(isWheel ? readFileSync(join(folder, wheel)) : `<a href="/${wheel}">${wheel}</a>`)
  })
  return { url: `${server.url}/simple`, release: held.resolve }
}

test('a cell that waits for the image shows the progress of the build, until its container has started', async () => {
  // A new name makes a new image.
  const name = `held${randomBytes(4).toString('hex')}`
  const index = await heldIndex(name)
  const build = { pip: [name], pipIndex: index.url, network: 'host' }
  onTestFinished(async () => void (await removeImage(await connect(), await defaultImageName(build))))
  const code = `import importlib.metadata, os, time
while not os.path.exists("go-on"): time.sleep(0.05)
importlib.metadata.version("${name}")`
  const web = await openWeb({ config: { build }, scripts: { Go: [python(code, { description: 'First' })] } })
  const turn = web.say('Go')
  const progress = web.card('First').getByRole('group', { name: 'setup' })
  await progress.getByText('Installing the packages in build.pip.').waitFor()
  expect(await partsOf(web.card('First'))).toEqual({
    setup: expect.stringMatching(/^Building the image .*\nInstalling.*$/),
  })

  index.release()
  await progress.waitFor({ state: 'detached' })
  writeFileSync(join(web.workspace, 'go-on'), '')
  await turn
  expect(await partsOf(web.card('First'))).toEqual({ value: "'1.0'" })
})
