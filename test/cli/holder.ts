// Sets a variable in a kernel with the options given, says so, and closes the kernel when stdin ends.
import { text } from 'node:stream/consumers'
import { openKernel } from '../../src/library.ts'

const kernel = await openKernel({ pythonImpl: 'stdlib', ...JSON.parse(process.argv[2] ?? '{}') })
console.log((await kernel.run('seen = globals().get("seen", 0) + 1\nseen')).text)
await text(process.stdin)
await kernel.close()
