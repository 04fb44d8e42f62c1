import { openKernel } from 'dsh-kernelbox/library'

const kernel = await openKernel()
try {
  const stop = new AbortController()
  const { status } = await kernel.run('best = 7\nprint("searching")\nwhile True: pass', {
    signal: stop.signal,
    onOutput: ({ text }) => text.includes('searching') && stop.abort(),
  })
  console.log(status, (await kernel.run('best')).value) // abort 7
} finally {
  await kernel.close()
}
