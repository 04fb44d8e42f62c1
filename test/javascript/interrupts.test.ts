import { beforeAll, describe, expect, test } from 'vitest'
import { begin, interrupt } from '../support/cells.ts'
import { sharedKernel } from '../support/kernel.ts'
import { nodes, valueOf, writeFiles } from './support.ts'

const SETUP = `const kept = 'kept'
  const started = () => console.log('started')
  const spin = () => { started(); for (;;); }
  const forever = start => new Promise(() => start())`
/** Uses each queue that termination could have damaged. */
const HEALTH = `await new Promise(resolve => setTimeout(resolve))
  await new Promise(setImmediate)
  await new Promise(process.nextTick)
  console.log((await tools.echo({ kept })).kept)`

const STUCK = [
  'spin()',
  'await 1; spin()',
  'await tools.echo({}); spin()',
  'await forever(started)',
  'started(); for (;;) await null',
  'started(); for (;;) await new Promise(setImmediate)',
  'await forever(() => setTimeout(spin))',
  'await forever(() => process.nextTick(spin))',
  'await forever(() => { setImmediate(spin); setImmediate(() => {}) })',
  'await forever(() => { setImmediate(() => {}); setImmediate(spin); setImmediate(() => {}) })',
  'await forever(() => require("fs").stat(".", spin))',
  'started(); for (;;) clearTimeout(setTimeout(() => {}, 5))',
  'started(); for (;;) process.stdout.write("")',
  'started(); for (;;) try { await tools.echo({ text: "x".repeat(3e5) }) } catch {}',
  'started(); /(a+)+$/.test("a".repeat(60) + "b")',
  'started(); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)',
  '({ [Symbol.for("nodejs.util.inspect.custom")]: spin })',
]

describe.each(nodes)('on %s', (_name, options) => {
  const kernel = sharedKernel(options)
  beforeAll(() => valueOf(kernel, SETUP).then(() => {}))

  async function expectHealthy() {
    const { text } = await kernel.run(HEALTH)
    expect(text.replace(/\s/g, '')).toBe('<stdout>kept</stdout>')
  }

  test.each(STUCK)('%s is stopped again and again, with state kept', async code => {
    for (let round = 0; round < 3; round++) {
      expect((await interrupt(kernel, code)).traceback).toContain('All variables are kept')
      await expectHealthy()
    }
  })

  test.each(['Timeout', 'Immediate'])("Node's queue of each %s is never left half changed", async kind => {
    // `map` calls Node directly, so the cell's own code is hardly ever on top.
    const code = `started()
      const delays = Array.from({ length: 2000 }, (_, n) => n + 1)
      for (;;) delays.map(set${kind}.bind(null, Object)).forEach(clear${kind})`
    for (let round = 0; round < 10; round++) {
      const { traceback } = await interrupt(kernel, code)
      expect(traceback).toContain('All variables are kept')
      expect(traceback).not.toContain('node:internal')
      await expectHealthy()
    }
  })

  test('optimised code that sets and clears timers leaves their queue whole', async () => {
    const churn = `function churn() {
      const timers = []
      for (let n = 0; n < 50; n++) timers.push(setTimeout(Object, 1 + n))
      for (let n = 0; n < 50; n++) clearTimeout(timers[n])
    }
    for (let n = 0; n < 5000; n++) churn()`
    await valueOf(kernel, churn)
    for (let round = 0; round < 60; round++) {
      expect((await interrupt(kernel, 'started(); for (;;) churn()')).traceback).toContain('All variables are kept')
      await expectHealthy()
    }
  })

  test.each([
    ['require', 'slow.cjs', 'exports.last'],
    ['await import', 'imported.cjs', 'exports.last'],
    ['await import', 'slow.mjs', 'export const last'],
  ])('%s of %s starts anew after an interrupt while it loaded', async (load, file, binding) => {
    writeFiles(kernel, { [file]: `if (globalThis.stalls) spin()\n${binding} = 'whole'` })
    const code = `(${load}('./${file}')).last`
    await interrupt(kernel, `globalThis.stalls = true; ${code}`)
    const { text } = await kernel.run(`globalThis.stalls = false; ${code}`, { timeoutMs: 10_000 })
    expect(text).toBe("'whole'")
  })

  test.each(['require', 'await import'])('%s of a package ends before the interrupt strikes', async load => {
    const name = load.replace(' ', '-')
    const slow = "started(); for (const end = Date.now() + 500; Date.now() < end; ); exports.last = 'whole'"
    writeFiles(kernel, { [`node_modules/${name}/index.js`]: slow })
    const { traceback } = await interrupt(kernel, `${load}('${name}'); for (;;);`)
    expect(traceback).toContain('All variables are kept')
    expect(await valueOf(kernel, `(${load}('${name}')).last`)).toBe("'whole'")
  })

  test('nothing is optimised in the background, which would deafen a loop for seconds', async () => {
    const code = `require('v8').setFlagsFromString('--allow-natives-syntax')
      require('vm').runInThisContext('%IsConcurrentRecompilationSupported()')`
    expect(await valueOf(kernel, code)).toBe('false')
  })

  test('the traceback shows where the loop was', async () => {
    const { traceback, executionCount } = await interrupt(kernel, 'started()\n\nwhile (true) {}')
    expect(traceback).toContain(`at cell-${executionCount}:3`)
  })

  test.each(['execSync', 'spawnSync'])('a cell does not run on after its %s child is killed', async spawn => {
    const result = await interrupt(
      kernel,
      `try { require('child_process').${spawn}('echo started; sleep 999', { shell: true, stdio: 'inherit' }) } catch {}
      state.ranOn = true`,
    )
    expect(result.traceback).toContain('All variables are kept')
    expect(await valueOf(kernel, 'state.ranOn')).toBe('')
  })

  test.each(['resolve', 'reject'])('an abandoned await does not carry on when it comes to %s', async how => {
    await interrupt(
      kernel,
      `var steps = [], settle
      const pending = new Promise((resolve, reject) => (settle = ${how}))
      async function main() {
        try { await pending; steps.push('after') } catch { steps.push('catch') }
        finally { await 0; steps.push('finally') }
      }
      setImmediate(started)
      await main()
      steps.push('end')`,
    )
    const result = await kernel.run('settle()\nawait new Promise(setImmediate)\nsteps')
    expect(result).toMatchObject({ value: "[ 'finally' ]", background: '', stderr: '' })
  })

  test("an earlier cell's tasks and timers outlive an interrupt", async () => {
    await valueOf(
      kernel,
      `let open, ticks = 0
      const task = (async () => { await new Promise(resolve => (open = resolve)); return 'done' })()
      const ticker = setInterval(() => ticks++, 1)`,
    )
    await interrupt(kernel, 'spin()')
    const code = `for (const seen = ticks; ticks === seen; ) await new Promise(setImmediate)
      clearInterval(ticker), open(), task`
    expect(await valueOf(kernel, code)).toBe("'done'")
  })

  test("a loop in an earlier cell's timer is ended by interrupting the cell that it holds up", async () => {
    await valueOf(kernel, 'let armed = false\nvoid setInterval(() => { if (armed) for (;;); }, 1)')
    const result = await interrupt(kernel, 'armed = true\nstarted()\nawait forever(() => {})')
    expect(result.traceback).toContain('All variables are kept')
    // The interrupt may have come before the loop began.
    expect((await kernel.run('await forever(() => {})', { timeoutMs: 200 })).status).toBe('timeout')
    await expectHealthy()
  })

  test('an interrupt that races the end of its cell never harms the next', async () => {
    for (let round = 0; round < 100; round++) {
      const { abort, result } = await begin(kernel, `started(); for (let n = 0; n < ${round * 5000}; n++);`)
      abort()
      await result
      await expectHealthy()
    }
  })
})
