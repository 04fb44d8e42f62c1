/** @module-tag root */
import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import type { Duplex } from 'node:stream'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { beforeAll, expect, test } from 'vitest'
import type { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { exec } from '../../src/runtime/kubernetes/api/exec.ts'
import { waitUntilRunning } from '../../src/runtime/kubernetes/wait-until-running.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { clusterFor, idlePod, useRelay } from './api-fixture.ts'

const MB = 2 ** 20
/** Six of these without an answer are silence. */
const pingMs = 500

const ns = clusterNamespace()
let cluster: Cluster
let pod: string

beforeAll(async () => {
  cluster = await clusterFor(ns, { startupTimeoutMs: 120_000 })
  pod = (await cluster.create('pods', idlePod(cluster))).metadata!.name!
  await waitUntilRunning(cluster, pod)
})

const shell = (script: string, ...args: string[]) => exec(cluster, pod, ['sh', '-c', script, 'sh', ...args])

/** Kubernetes can drop the megabytes that are on their way when a process ends, so it must live until they are read. */
async function readThenEnd(channel: Duplex, size: number, take?: (bytes: Buffer) => void): Promise<number> {
  let length = 0
  for await (const bytes of channel) {
    take?.(bytes)
    if ((length += bytes.length) === size) channel.end()
  }
  return length
}

test('gives the arguments, stdin and its end to the process, and returns its output and its exit code', async () => {
  const argument = 'a b+c&d=é\n$(HOME)%20'
  const { channel, exit } = await shell('printf %s "$1"; cat; seq 100000 >&2; exit 7', argument)
  channel.end('and stdin')
  expect(await text(channel)).toBe(`${argument}and stdin`)
  expect(await exit).toEqual({ code: 7 })
  expect(channel.stderrTail).toMatch(/99999\n100000$/)
  expect(channel.stderrTail.length).toBeLessThan(5000)
})

test('a program or a pod that is missing is named', async () => {
  expect((await (await exec(cluster, pod, ['no-such-program'])).exit).failure).toMatch(/no-such-program.*not found/)
  await expect(exec(cluster, 'absent', ['true'])).rejects.toThrow('pods "absent" not found')
})

test('100 MB go both ways unchanged, and a reader that stops holds back the process and then the writer', async () => {
  const { channel, exit } = await exec(cluster, pod, ['cat'])
  const [sent, received] = [createHash('sha1'), createHash('sha1')]
  const block = randomBytes(MB)
  let written = 0
  const writing = (async () => {
    for (; written < 100; written++) {
      // One buffer for all, as the wire uses its chunks again.
      sent.update(block.fill(written, 0, 1000))
      await new Promise(resolve => channel.write(block, resolve))
    }
  })()
  await once(channel, 'readable')
  for (let before = -1; before !== written; await sleep(300)) before = written
  expect(written).toBeLessThan(100)
  expect(channel.readableLength).toBeLessThan(MB)
  await readThenEnd(channel, 100 * MB, bytes => received.update(bytes))
  await writing
  expect(received.digest('hex')).toBe(sent.digest('hex'))
  expect(await exit).toEqual({ code: 0 })
})

test('a quiet process, a reader that lags, a slow one in the pod and a stalled host are not taken for silence', async () => {
  const start = (...argv: string[]) => exec(cluster, pod, argv, { pingMs })
  const slowReader = 'import sys, time\nprint(flush=True)\nwhile sys.stdin.buffer.read(1 << 18): time.sleep(0.05)'
  const [quiet, lagging, ended, slow] = await Promise.all([
    start('cat'),
    start('sh', '-c', `head -c ${30 * MB} /dev/zero; cat`),
    // This much fits in the buffers on the way, so the server closes long before it is read.
    start('sh', '-c', `head -c ${MB} /dev/zero; read line`),
    start('python3', '-c', slowReader),
  ])
  await Promise.all([once(slow.channel, 'data'), once(ended.channel, 'readable')])
  ended.channel.write('\n')
  // It needs longer for this than a silence may last.
  slow.channel.end(Buffer.alloc(20 * MB))
  await sleep(7 * pingMs)
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 7 * pingMs)
  quiet.channel.end('still here')
  const [echo, many, few] = await Promise.all([
    text(quiet.channel),
    readThenEnd(lagging.channel, 30 * MB),
    text(ended.channel),
  ])
  expect([echo, many, few.length]).toEqual(['still here', 30 * MB, MB])
  for (const { exit } of [quiet, lagging, ended, slow]) expect(await exit).toEqual({ code: 0 })
})

test('a connection that is cut, or goes silent during a large write, ends the stream and says which', async () => {
  const relay = await useRelay(ns)
  const relayed = await clusterFor(ns)
  for (const [lose, lost] of [
    [relay.cut, 'cut'],
    [relay.silence, 'silent'],
  ] as const) {
    const { channel, exit } = await exec(relayed, pod, ['cat'], { pingMs })
    lose()
    const written = new Promise(resolve => channel.write(Buffer.alloc(20 * MB), resolve))
    expect(await exit).toEqual({ lost })
    expect(await text(channel)).toBe('')
    await written
  }
})

test('a start that is cancelled rejects, and the signal means nothing once the process runs', async () => {
  await expect(exec(cluster, pod, ['cat'], { signal: AbortSignal.abort() })).rejects.toThrow('cancelled')
  const controller = new AbortController()
  const { channel } = await exec(cluster, pod, ['cat'], { signal: controller.signal })
  controller.abort()
  expect(await text(channel.end('alive'))).toBe('alive')
})
