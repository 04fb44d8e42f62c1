// What every language must do on every runtime.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import type { KernelOptions, Tool } from '../../src/library.ts'
import { interrupt, until } from '../support/cells.ts'
import { sharedKernel, testKernel } from '../support/kernel.ts'
import { commands } from './commands.ts'
import { LANGUAGES, type Samples } from './samples.ts'

/** Reaches the files that cells see while no cell runs. A copy of the workspace is not synced then. */
export interface CellFiles {
  create(workspace: string, name: string): unknown
  exists(workspace: string, name: string): boolean | Promise<boolean>
}

const SHARED_FILES: CellFiles = {
  create: (workspace, name) => writeFileSync(join(workspace, name), ''),
  exists: (workspace, name) => existsSync(join(workspace, name)),
}

export function conformance(runtime: KernelOptions = {}, files = SHARED_FILES, languages = LANGUAGES): void {
  for (const [language, samples] of Object.entries(languages)) {
    const options = { ...runtime, ...samples.options }
    describe(language, () => {
      describe('cells', () => cells(samples, options, files))
      describe('restarts', () => restarts(samples, options))
    })
  }
  // `bashIn: container` is refused where there is none.
  if (runtime.runtime !== 'process') commands(runtime)
}

function cells(code: Samples, options: KernelOptions, files: CellFiles): void {
  const echoed: unknown[] = []
  let neverCalled = Promise.withResolvers<AbortSignal>()
  const tools: Record<string, Tool> = {
    echo: { run: args => (echoed.push(args.n), args) },
    large: { run: () => 'x'.repeat(17 << 20) },
    broken: { run: () => Promise.reject(new Error('out of order')) },
    never: {
      run: (_args, { signal }) =>
        new Promise(resolve => {
          neverCalled.resolve(signal)
          signal.addEventListener('abort', () => resolve('late'))
        }),
    },
  }
  const kernel = sharedKernel({ ...options, tools, maxOutputBytes: 2 ** 20, hardInterruptMs: 60_000 })

  test('keep their variables, and count', async () => {
    const first = await kernel.run(code.assign('answer', '6 * 7'))
    expect(first).toMatchObject({ status: 'ok', text: '(no output)' })
    expect(await kernel.run('answer')).toMatchObject({ text: '42', executionCount: first.executionCount! + 1 })
  })

  test('run in the order of their calls', async () => {
    const results = await Promise.all([
      kernel.run(code.assign('order', '1')),
      kernel.run('order + 1'),
      kernel.run('order + 2'),
    ])
    expect(results.map(result => result.value)).toEqual(['', '2', '3'])
  })

  test("take a tool's result that is larger than any frame of their own", async () => {
    expect(await kernel.text(code.measureLarge)).toBe(String(17 << 20))
  })

  test('tell their streams apart', async () => {
    const text = await kernel.text([code.print('out 漢'), code.printError('err'), '1 + 1'].join('\n'))
    expect(text).toBe('<stdout>\nout 漢\n</stdout>\n<stderr>\nerr\n</stderr>\n<return>\n2\n</return>')
  })

  test('capture fd 1 and child processes in order', async () => {
    expect((await kernel.run(code.printThreeWays)).stdout).toBe('a\nb\nc\nd')
  })

  test('keep the two ends of a long output, and all of it in a file', async () => {
    const { text, stdout, notes } = await kernel.run(code.printManyLines)
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(32 * 1024)
    expect(stdout).toMatch(/^line 0\n[^]*\n\[… \d+ lines, \d+ bytes left out …\]\n[^]*\nline 19999$/)
    expect(notes).toEqual([expect.stringMatching(/All of it is in \/.+\.txt$/)])
  })

  test('are stopped by a flood of output, with their variables kept', async () => {
    await kernel.run(code.assign('dry', '1'))
    expect(await kernel.run(code.flood)).toMatchObject({
      status: 'output-limit',
      traceback: expect.stringMatching(/maxOutputBytes/),
    })
    expect(await kernel.text('dry')).toBe('1')
  })

  test('report an exception at its line, and keep what ran before it', async () => {
    const { status, traceback } = await kernel.run(code.fail)
    expect(status).toBe('exception')
    expect(traceback).toMatch(/bad value/)
    expect(traceback).toMatch(/(line |:)2\b/)
    expect(traceback).not.toMatch(/kernelbox|kernel\.cjs/)
    expect(await kernel.run(code.syntaxError)).toMatchObject({
      status: 'exception',
      traceback: expect.stringMatching(/SyntaxError/),
    })
    expect(await kernel.text('kept')).toBe('1')
  })

  test('take code with a BOM and CRLF', async () => {
    expect(await kernel.text(`\ufeff${code.assign('saved', '5')}\r\nsaved + 1\r\n`)).toBe('6')
  })

  test('call tools', async () => {
    expect(await kernel.text(code.echo(7))).toBe('7')
    expect(await kernel.text(code.echoMany)).toBe('190')
    expect(await kernel.text(code.catchToolError)).toMatch(/'broken', '.*out of order'/)
  })

  test('cannot call a tool once they have ended, and what they print then is background output', async () => {
    await kernel.run(code.callLater)
    await files.create(kernel.workspace, 'go')
    await until(async () => expect(await files.exists(kernel.workspace, 'went')).toBe(true))
    expect(await kernel.run('1')).toMatchObject({ background: 'refused', stdout: '' })
    expect(echoed).not.toContain(-1)
  })

  test.each(['busyLoop', 'endlessWait'] as const)('are interrupted in a %s, with their variables kept', async kind => {
    await kernel.run(code.assign('precious', '99'))
    const stopped = await interrupt(kernel, code[kind])
    expect(stopped).toMatchObject({ status: 'abort', stdout: 'started' })
    expect(stopped.traceback).toMatch(/InterruptedError: the cell was cancelled. All variables are kept.$/)
    expect(await kernel.text('precious')).toBe('99')
  })

  test('are interrupted with their child processes', async () => {
    expect(await interrupt(kernel, code.childProcess)).toMatchObject({ status: 'abort', stdout: 'started' })
    await until(async () => expect((await kernel.run(code.childIsAlive)).stdout).toBe('gone'))
  })

  test('time out while a tool has not answered, which aborts the call', async () => {
    neverCalled = Promise.withResolvers()
    const result = await kernel.run(code.callNever, { timeoutMs: 1500 })
    expect(result).toMatchObject({
      status: 'timeout',
      value: '',
      traceback: expect.stringMatching(/timeout of 1500 ms/),
    })
    expect((await neverCalled.promise).aborted).toBe(true)
    expect(await kernel.text(code.echo(1))).toBe('1')
  })

  test('are unharmed by an interrupt that was meant for the cell before', async () => {
    for (let round = 0; round < 30; round++) {
      const controller = new AbortController()
      await kernel.run(code.print('now'), { signal: controller.signal, onOutput: () => controller.abort() })
      expect(await kernel.run(code.echo(round))).toMatchObject({ status: 'ok', value: String(round) })
    }
  })

  test('forget everything on reset', async () => {
    await kernel.run(code.assign('old', '1'))
    const result = await kernel.run('old', { reset: true })
    expect(result).toMatchObject({
      status: 'exception',
      executionCount: 1,
      traceback: expect.stringMatching(/NameError|ReferenceError/),
    })
    expect(result.restart).toBeUndefined()
  })
}

function restarts(code: Samples, options: KernelOptions): void {
  test('a crash is reported, is not run again, and costs only what cannot be saved', async () => {
    const kernel = await testKernel(options)
    await kernel.run([code.share, code.unsavable, code.definitions.code].join('\n'))
    const crash = await kernel.run(code.appendAndExit)
    expect(crash).toMatchObject({
      status: 'worker-exit',
      stdout: 'so far',
      traceback: expect.stringMatching(/exited with code 3/),
    })

    const next = await kernel.run(code.sharedLength)
    expect(next.text).toMatch(
      /^\[the interpreter was restarted; restored as of cell 1: .*left.*; lost: handle \(.+\]\n2$/,
    )
    expect(readFileSync(join(kernel.workspace, 'log'), 'utf8')).toBe('x')
    expect((await kernel.run('handle')).notes).toEqual([expect.stringMatching(/`handle` was lost/)])
    expect(await kernel.text(code.definitions.use)).toBe(code.definitions.value)
  })

  test('a cell that ignores its interrupt loses its container, and the next one is told what survived', async () => {
    const kernel = await testKernel({ ...options, hardInterruptMs: 300 })
    await kernel.run(code.assign('before', '1'))
    await kernel.restart()
    const stopped = await interrupt(kernel, `${code.assign('during', '2')}\n${code.unstoppable}`)
    expect(stopped).toMatchObject({
      status: 'abort',
      traceback: expect.stringMatching(/ignored the interrupt for 300 ms/),
    })
    expect(await kernel.text('before')).toMatch(
      /^\[the interpreter was restarted; restored as of cell 1: .*before.*\]\n1$/,
    )
    expect((await kernel.run('during')).status).toBe('exception')
  })

  test('preload runs before the restore, and without snapshots every binding is gone', async () => {
    const language = options.language ?? 'python'
    const kernel = await testKernel({ ...options, snapshot: false, preload: { [language]: code.assign('given', '3') } })
    expect(await kernel.run(`${code.assign('made', 'given + 1')}\nmade`)).toMatchObject({
      text: '4',
      executionCount: 1,
    })
    await kernel.restart()
    expect(await kernel.text('given')).toMatch(
      /^\[the interpreter was restarted; every earlier binding is gone; lost: made .*\]\n3$/,
    )
  })
}
