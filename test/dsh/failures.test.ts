import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { converse, newPlace, TASK, testPlugin } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { containersOf, runCode, toolNames } from './fixture.ts'

test('without an engine, both tools and /kernel say why and what to do', async () => {
  const place = await newPlace()
  const endpoint = `unix://${join(place.home, 'absent.sock')}`
  const { results, driven } = await converse({
    place,
    env: { DOCKER_HOST: endpoint },
    steps: [python('1'), runCode('python', '1')],
    drive: { actions: [{ say: TASK }, { command: '/kernel' }] },
  })
  expect(results[0]).toContain(endpoint)
  expect(results[0]).toMatch(/^Error: .*DOCKER_HOST/s)
  expect(JSON.parse(results[1]!).error).toEqual({ kind: 'worker-exit', message: results[0]!.slice('Error: '.length) })
  expect(driven.answers[0]!.text).toContain('Kernel: not running')
})

test('a missing image is named', async () => {
  const registry = createServer((_request, response) => response.writeHead(404).end())
  await once(registry.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void registry.close())
  const image = `127.0.0.1:${(registry.address() as AddressInfo).port}/absent:1`
  const outcome = await converse({ config: { image }, steps: [python('1')] })
  expect(outcome.results[0]).toContain(image)
  expect(outcome.results[0]).toMatch(/^Error: .*`image`/s)
  expect(await containersOf(outcome)).toEqual([])
})

test('a wrong config value is named to the user and the model, and the right ones hold', async () => {
  const { results, stderr, request, driven } = await converse({
    config: { memoryMb: 'lots', memory: 1, mode: 'code' },
    steps: [python('1')],
    drive: { actions: [{ say: TASK }, { command: '/kernel' }] },
  })
  for (const text of [stderr, results[0], driven.answers[0]!.text]) {
    expect(text).toMatch(/config is invalid:.*"memory".*at memoryMb.*Correct or remove/s)
  }
  expect(toolNames(request)).toEqual(['python'])
})

test('keys beside `config` are refused, and keep the tools that they would have kept from the model', async () => {
  const { results, stderr, request } = await converse({
    patch: [{ id: 'kernelbox', config: null, hide: ['.env'], mode: 'code' }],
    steps: [python('1')],
  })
  for (const text of [stderr, results[0]]) expect(text).toMatch(/its row has `hide`, `mode` beside `id`.*indent/)
  expect(toolNames(request)).toEqual(['python'])
})

test("a toolName that is another tool's is reported, and that tool stays", async () => {
  const { results, stderr } = await converse({
    config: { toolName: 'echo', mode: 'code' },
    patch: [testPlugin('probes'), { id: 'kernelbox', inject: ['probes'] }],
    steps: [call('echo', { n: 1 })],
  })
  expect(stderr).toMatch(/the tool echo could not be added.*Set toolName/)
  expect(results).toEqual(['{"n":1}'])
})

test('a preload that fails fails each call that needs it, and one that works runs unseen', async () => {
  const preload = { python: 'raise ValueError("bad preload")', typescript: 'const base = 40; console.log("hidden")' }
  const { results } = await converse({
    config: { preload },
    steps: [python('1'), runCode('python', '1'), runCode('typescript', 'base + 2', { session: 's' })],
  })
  const failure = /The preload code failed.*Correct the preload key.*ValueError: bad preload/s
  expect(results[0]).toMatch(failure)
  expect(JSON.parse(results[1]!).error.message).toMatch(failure)
  expect(JSON.parse(results[2]!)).toEqual({ value: 42, logs: [], executionCount: 1 })
})

test('DEBUG=kernelbox has dsh log containers, cells and saves, and nothing of what the cells hold', async () => {
  const steps = [python('secret = "secret"\nprint(secret)'), python('import os; os._exit(3)  # secret')]
  const { stderr } = await converse({ steps, env: { DEBUG: 'kernelbox' } })
  const events = [...stderr.matchAll(/ kernelbox (\S+) \{/g)].map(([, event]) => event)
  expect(events).toEqual(expect.arrayContaining(['container.start', 'cell.start', 'cell.end', 'save', 'container.end']))
  expect(stderr).toMatch(/kernel\.end .*the kernel exited with code 3/)
  expect(stderr).not.toContain('secret')
})
