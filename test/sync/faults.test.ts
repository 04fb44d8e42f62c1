// An agent that ends, stalls or lies. Its output is changed on the way, since the real one does none of that on request.
import { createHash, randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { Channel } from '../../src/runtime/channel.ts'
import { writeInto } from '../support/files.ts'
import type { Tamper } from './agent.ts'
import { pair, type PairOptions, QUIET, sh, tree } from './fixture.ts'

const passOn: Tamper = (output, channel) => channel.stdout(output)

async function withFault(options: PairOptions = {}) {
  const fault = { now: passOn }
  return { ...(await pair({ files: { kept: 'kept' }, ...options, tamper: (...args) => fault.now(...args) })), fault }
}

function frame(content: object | Buffer): Buffer {
  const body = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content))
  const header = Buffer.alloc(4)
  header.writeUInt32BE(body.length + (Buffer.isBuffer(content) ? 2 ** 31 : 0))
  return Buffer.concat([header, body])
}

const DONE = frame({ type: 'done' })
const file = { kind: 'file', mode: 0o644, size: 1, mtime: 0, hash: createHash('sha256').update('x').digest('hex') }
const changes = (...items: unknown[][]) => frame({ type: 'changes', items })

test('nothing that an agent should not send has an effect, and the next agent goes on', async () => {
  const sides = await withFault({ tuning: { maxEntries: 100 } })
  const paths = [
    '../out',
    '/abs',
    'a/../../out',
    'a//b',
    '',
    '.',
    'nul\0',
    'wide\u012e',
    'x'.repeat(5000),
    '.kernelbox-sync-0123456789abcdef',
  ]
  const entries = [
    { ...file, mode: 0o4755 },
    { ...file, size: -1 },
    { ...file, mtime: 1e300 },
    { kind: 'device' },
    { kind: 'folder', mode: 0 },
  ]
  const answers: [RegExp, ...Buffer[]][] = [
    ...paths.map((path): [RegExp, Buffer] => [/not valid/, changes([path, file])]),
    ...entries.map((entry): [RegExp, Buffer] => [/not valid/, changes(['a', entry])]),
    [/too large/, Buffer.from([0, 0x20, 0, 0])],
    [/too large/, frame({ type: 'busy' }), Buffer.from('Traceback')],
    [/could not start.\nOCI runtime exec failed$/, Buffer.from('OCI runtime exec failed\r\n')],
    [/out of turn/, frame(Buffer.from('data'))],
    [/without its folder/, changes(['no/folder', file]), DONE],
    [/without its folder/, changes(['up', { kind: 'link', target: '..' }], ['up/out', file]), DONE],
    [/more paths/, changes(...Array.from({ length: 3000 }, (_, number) => [`f${number}`, file]))],
    [/more of a file than its size/, changes(['a', file]), DONE, frame(Buffer.from('xx'))],
  ]
  for (const [error, ...frames] of answers) {
    sides.fault.now = (_, channel) => channel.stdout(Buffer.concat(frames))
    await expect(sides.run()).rejects.toThrow(error)
    expect(tree(sides.host)).toEqual({ kept: 'kept' })
  }
  expect(fs.readdirSync(join(sides.host, '..'))).toEqual(['copy', 'host', 'proc'])
  sides.fault.now = passOn
  writeInto(sides.copy, { later: 'later' })
  await sides.run()
  expect(tree(sides.host)).toEqual({ kept: 'kept', later: 'later' })
})

function keepSending(channel: Channel, bytes: Buffer) {
  const timer = setInterval(() => channel.stdout(bytes), 20)
  onTestFinished(() => clearInterval(timer))
}

test('an agent that is silent, only busy, or very slow is given up', async () => {
  const patience = { stallMs: 60_000, busyMs: 200 }
  const sides = await withFault({ tuning: { patience } })
  patience.stallMs = 500
  const faults: [RegExp, Tamper][] = [
    [/no progress for 0.5 s/, () => {}],
    [/too long|no progress/, (_, channel) => keepSending(channel, frame({ type: 'busy' }))],
    [
      /no progress/,
      (_, channel) => {
        sides.fault.now = () => {}
        channel.stdout(Buffer.concat([changes(['a', { ...file, size: 1 << 20 }]), DONE]))
        keepSending(channel, frame(Buffer.from('x')))
      },
    ],
  ]
  for (const [error, fault] of faults) {
    sides.fault.now = fault
    await expect(sides.run()).rejects.toThrow(error)
    expect(tree(sides.host)).toEqual({ kept: 'kept' })
  }
})

test('a slow transfer goes on for as long as it makes progress', async () => {
  const patience = { stallMs: 60_000, busyMs: 60_000 }
  const sides = await withFault({ tuning: { patience } })
  const content = randomBytes(2 << 20)
  fs.writeFileSync(join(sides.copy, 'kept'), content)
  // Each piece takes the host's clock a good part of its patience further.
  const now = performance.now.bind(performance)
  let aheadMs = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + aheadMs)
  onTestFinished(() => clock.mockRestore())
  sides.fault.now = (output, channel) => {
    aheadMs += output.length / 20
    channel.stdout(output)
  }
  expect(await sides.run()).toEqual(QUIET)
  expect(aheadMs).toBeGreaterThan(patience.stallMs)
  expect(fs.readFileSync(join(sides.host, 'kept')).equals(content)).toBe(true)
})

test('a signal gives up the wait, and the next run has the report', async () => {
  const sides = await withFault()
  writeInto(sides.host, { kept: 'host' })
  writeInto(sides.copy, { kept: 'cell' })
  sides.agents[0]!.kill('SIGSTOP')
  await expect(sides.run(AbortSignal.timeout(20))).rejects.toThrow(/cancelled/)
  sides.agents[0]!.kill('SIGCONT')
  expect((await sides.run()).conflicts).toEqual([{ path: 'kept', keptAs: 'kept.conflict-1' }])
})

test('a container that dies in the middle of a file leaves the old one, and no temporary file', async () => {
  const sides = await withFault()
  const content = randomBytes(8 << 20)
  fs.writeFileSync(join(sides.copy, 'kept'), content)
  let bytes = 0
  sides.fault.now = (output, channel, agent) =>
    (bytes += output.length) > 1 << 20 ? agent.kill('SIGKILL') : channel.stdout(output)
  await expect(sides.run()).rejects.toThrow(/has ended/)
  expect(tree(sides.host)).toEqual({ kept: 'kept' })
  sides.fault.now = passOn
  expect(await sides.run()).toEqual(QUIET)
  expect(fs.readFileSync(join(sides.host, 'kept')).equals(content)).toBe(true)
})

test('a file that changes while it is read never arrives torn, and a growing log does arrive', async () => {
  const sides = await withFault()
  const path = join(sides.copy, 'kept')
  let fill = 0
  const rewrite = () => fs.writeFileSync(path, Buffer.alloc(1000, ++fill))
  rewrite()
  writeInto(sides.copy, { log: 'first\n' })
  sides.fault.now = (output, channel) => {
    rewrite()
    fs.appendFileSync(join(sides.copy, 'log'), 'more\n')
    channel.stdout(output)
  }
  expect(await sides.run()).toMatchObject({ refused: [{ path: 'kept', reason: 'failed', code: 'EBUSY' }], unsynced: 1 })
  expect(tree(sides.host)).toEqual({ kept: 'kept', log: expect.stringMatching(/^first\n(more\n)*$/) })
  sides.fault.now = passOn
  expect(await sides.run()).toEqual(QUIET)
  expect(tree(sides.host)).toEqual(tree(sides.copy))
})

test('after the agent has ended, an emptied copy deletes nothing, and new work is kept', async () => {
  const sides = await pair({ files: { 'src/a': 'a', b: 'b' } })
  await sides.killAgent()
  sh(sides.copy, 'rm -r src; printf new > b; : > .kernelbox-sync-0123456789abcdef')
  expect((await sides.run()).conflicts).toEqual([{ path: 'src' }])
  for (const top of [sides.host, sides.copy]) expect(tree(top)).toEqual({ src: '/', 'src/a': 'a', b: 'new' })
})

test('the temporary file of a killed host is not synced, and is removed once it is old', async () => {
  const name = '.kernelbox-sync-0123456789abcdef'
  const sides = await pair({ files: { [name]: 'half' } })
  expect([tree(sides.host), tree(sides.copy)]).toEqual([{ [name]: 'half' }, {}])
  vi.setSystemTime(Date.now() + 180_000)
  onTestFinished(() => void vi.useRealTimers())
  await sides.run()
  expect(tree(sides.host)).toEqual({})
})

test('closing ends the agent, and a run that waits for it', async () => {
  const sides = await withFault()
  const asked = new Promise<void>(resolve => (sides.fault.now = () => resolve()))
  const failing = expect(sides.run()).rejects.toThrow(/ended with its container/)
  await asked.then(sides.close)
  await failing
  await vi.waitFor(() => expect(sides.agents.map(({ exitCode }) => exitCode)).toEqual([0]), 10_000)
})
