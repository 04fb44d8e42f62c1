// A harness that a test can kill, or run as another user.
// It says "ready" and holds its sandbox until stdin ends, or says why not and exits.
import { kernelConfigSchema } from '../../src/config.ts'
import { createRuntime } from '../../src/runtime/index.ts'
import { ready } from './ready.ts'

const { config = {}, host, spec } = JSON.parse(process.argv[2]!)
const runtime = createRuntime(kernelConfigSchema.parse(config), host)
const leave = new AbortController()
process.stdin.on('end', () => leave.abort()).resume()
try {
  const sandbox = await ready(await runtime.start(spec, { signal: leave.signal }))
  leave.signal.addEventListener('abort', () => sandbox.stream.end())
  console.log('ready')
} catch (error) {
  console.log((error as Error).message.replaceAll('\n', ' '))
  process.stdin.destroy()
}
