// A harness that a test can kill, or run as another user.
// It says "ready", or why not, and holds its box until stdin ends.
import { kernelConfigSchema } from '../../src/config.ts'
import { Engine } from '../../src/runtime/docker/engine.ts'
import { createRuntime } from '../../src/runtime/index.ts'
import { ready } from './ready.ts'

const { config = {}, host, spec, userId } = JSON.parse(process.argv[2]!)
if (userId !== undefined) {
  // The other user may not be allowed to read the checkout, and connecting loads the rest of the code.
  await Engine.connect(30_000)
  process.setgroups!([])
  process.setgid!(userId)
  process.setuid!(userId)
}
const runtime = createRuntime(kernelConfigSchema.parse(config), host)
const leave = new AbortController()
process.stdin.on('end', () => leave.abort()).resume()
try {
  const box = await ready(await runtime.start(spec, { signal: leave.signal }))
  leave.signal.addEventListener('abort', () => box.stream.end())
  console.log('ready')
} catch (error) {
  console.log((error as Error).message.replaceAll('\n', ' '))
}
