import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { tar } from '../../src/runtime/docker/archive.ts'
import { ensureImage, removeImage } from '../../src/runtime/docker/index.ts'
import { connect } from '../support/engines.ts'
import { testKernel } from '../support/kernel.ts'
import { value } from './cells.ts'
import { unique } from './fixture.ts'

const image = `kernelbox-test-bare:${unique()}`

beforeAll(async () => {
  const engine = await connect()
  const dockerfile = `
    FROM ${(await ensureImage(engine)).name}
    RUN rm -rf /usr/local/* /opt/node /usr/bin/node* /etc/passwd /home /root /tmp
    ENV PATH=/opt/mine/bin:/usr/bin:/bin
    USER 4242
    ENTRYPOINT ["false"]
    CMD ["never"]`
  const context = await tar([{ name: 'Dockerfile', content: Buffer.from(dockerfile) }])
  const log = await text(await engine.docker.buildImage(context as never, { t: image, networkmode: 'none' }))
  expect(log).not.toMatch('errorDetail')
})
afterAll(async () => void (await removeImage(await connect(), image)))

test('an image with only Python works, whatever its user and entrypoint, and keeps its PATH', async () => {
  const kernel = await testKernel({ image, pythonImpl: 'stdlib' })
  const probes = '[os.getuid(), bool(getpass.getuser()), write(Path.home() / "x"), write("/tmp/x"), os.environ["PATH"]]'
  const path = '/kernelbox/home/.local/bin:/opt/mine/bin:/usr/bin:/bin'
  expect(await value(kernel, probes)).toEqual([process.getuid!(), true, 'done', 'done', path])
})
