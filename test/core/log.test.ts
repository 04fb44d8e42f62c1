import { expect, test } from 'vitest'
import { usualKernel } from './fake-sandbox.ts'
import { bridgeWith, settle, World } from './world.ts'

test('the log has each container, cell, save, refusal and swallowed error', async () => {
  const world = new World()
  const { run, start } = world.shell()
  await run('x = 1')
  world.diskIsFull = true
  await world.advance(250)
  world.diskIsFull = false
  await start('wait')
  world.cell.send({ type: 'call', call: 1, name: 'absent', arguments: {} })
  world.sandbox.killKernel()({ signal: 11 })
  await run('x')
  await world.advance(31 * 60_000)
  world.startFails = true
  await expect(run('x')).rejects.toThrow('No engine')

  const where = { conversation: 'conversation', container: 'sandbox-1' }
  expect(world.logged).toMatchObject([
    { event: 'container.start', ...where },
    { event: 'cell.start', ...where, count: 1, language: 'python' },
    { event: 'save', count: 1, parts: 1 },
    { event: 'cell.end', status: 'ok', count: 1 },
    { event: 'error', action: 'write a snapshot', detail: 'ENOSPC: no space left on device' },
    { event: 'cell.start', count: 2 },
    { event: 'call.refused', reason: 'unknown-tool' },
    { event: 'kernel.end', cause: 'kernel-killed', detail: 'the kernel was killed by SIGSEGV' },
    { event: 'cell.end', status: 'worker-exit' },
    { event: 'restore', asOf: 1, restored: 1, lost: 0 },
    { event: 'cell.start', count: 3 },
    { event: 'save', count: 3 },
    { event: 'cell.end', status: 'ok' },
    { event: 'container.end', ...where, cause: 'idle' },
    { event: 'container.failed', detail: 'No engine answers.' },
    { event: 'cell.refused', error: 'RuntimeError' },
  ])
})

test("it holds nothing of a cell's code, data or names, wherever those turn up", async () => {
  const world = new World({ preload: { typescript: 'SECRET' } })
  const { conversation, run, start } = world.shell({ key: 'SECRET', label: 'SECRET' })
  await run('SECRET = "SECRET"')
  await start('wait SECRET', { bridge: bridgeWith('SECRET', () => Promise.reject(new Error('SECRET'))) })
  const { cell, sandbox } = world
  cell.print('SECRET')
  for (const name of ['SECRET', 'SECRET2']) cell.send({ type: 'call', call: 1, name, arguments: { SECRET: 'SECRET' } })
  sandbox.send({ type: 'tunnel-open', tunnel: 1 })
  sandbox.send({ type: 'tunnel-data', tunnel: 1, data: btoa('CONNECT secret.test:443 HTTP/1.1\r\n\r\n') })
  sandbox.send({ type: 'unsaved', shell: cell.shell, count: 2, reason: 'SECRET' })
  await settle()
  sandbox.send('SECRET')
  await start('wait')
  world.sandbox.die({ problem: "The supervisor's last output:\nSECRET" })
  await settle()
  world.kernel = job => {
    if (job.code !== 'SECRET') return usualKernel(job)
    world.sandbox.send({ type: 'output', shell: job.shell, stream: 'traceback', text: '    at SECRET' })
    job.finish({ outcome: 'exception' })
  }
  await expect(conversation.runOnce('typescript', { code: '1', value: 'json' })).rejects.toThrow('SECRET')

  const events = world.logged.map(({ event }) => event)
  expect(events).toEqual(expect.arrayContaining(['call.refused', 'network.refused', 'save.failed', 'cell.refused']))
  expect(JSON.stringify(world.logged)).not.toMatch(/secret/i)
})
