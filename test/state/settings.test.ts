import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { testConversation } from '../support/conversation.ts'
import { type TestKernel, testKernel } from '../support/kernel.ts'
import { SETTINGS, type Settings } from './settings-cases.ts'

async function run(kernel: TestKernel, code: string) {
  const result = await kernel.run(code)
  expect(result.status, `${code}\n${result.text}`).toBe('ok')
  return result
}

async function probeAll(kernel: TestKernel, settings: Settings) {
  const seen: Record<string, string> = {}
  for (const [name, [, probe]] of Object.entries(settings)) {
    const { stdout, stderr, value } = await run(kernel, probe)
    seen[name] = stdout + stderr + value
  }
  return seen
}

test.each(SETTINGS)(
  'the settings of %s come back after a restart, and an undo takes them back',
  async (_, imports, settings) => {
    const kernel = await testKernel()
    const count = Object.keys(settings).length
    await run(kernel, imports)
    const defaults = await probeAll(kernel, settings)
    for (const [change] of Object.values(settings)) await run(kernel, change)
    const changed = await probeAll(kernel, settings)
    for (const name of Object.keys(settings)) expect(changed[name], name).not.toBe(defaults[name])

    await kernel.restart()
    expect((await run(kernel, 'pass')).restart).not.toMatch(/lost|not kept/i)
    expect(await probeAll(kernel, settings)).toEqual(changed)

    expect((await kernel.run('', { undo: 3 * count + 1 })).text).not.toMatch(/lost|not kept/i)
    expect(await probeAll(kernel, settings)).toEqual(defaults)
  },
)

test('random numbers go on where they were, also in a library that only a function imports', async () => {
  const kernel = await testKernel()
  await run(
    kernel,
    `import random; random.seed(1)
def draw():
    import numpy
    return int(numpy.random.randint(1000))
__import__("numpy").random.seed(1)`,
  )
  await kernel.restart()
  await run(kernel, 'len("a cell between")')
  await kernel.restart()
  expect((await run(kernel, 'draw(), random.randrange(1000)')).value).toBe('(37, 137)')
})

test('a setting holds the very variable that it held, and a log file is not emptied', async () => {
  const kernel = await testKernel()
  await run(
    kernel,
    `import io, json, logging
buffer = io.StringIO(); logging.basicConfig(stream=buffer, format="%(message)s")
handler = logging.FileHandler("log.txt", "w"); logging.root.addHandler(handler); logging.error("one")
json.seen = seen = []`,
  )
  await kernel.restart()
  await run(kernel, 'logging.error("two"); logging.root.removeHandler(handler); logging.error("three"); seen.append(1)')
  const probe = 'buffer.getvalue().split(), open("log.txt").read().split(), json.seen'
  expect((await run(kernel, probe)).value).toBe("(['one', 'two', 'three'], ['one', 'two'], [1])")
  await run(kernel, 'seen.append(2)')
  expect((await kernel.run('json.seen is seen, seen', { undo: 1 })).value).toBe('(True, [1])')
  await kernel.restart()
  await run(kernel, 'json.seen.append(3)')
  await kernel.restart()
  expect((await run(kernel, 'seen')).value).toBe('[1, 3]')
})

test('a setting that cannot be saved is named, and costs no other', async () => {
  const kernel = await testKernel()
  await run(kernel, 'import builtins, os; builtins.numbers = (n for n in range(3)); os.environ["KEPT"] = "yes"')
  await kernel.restart()
  const { restart, value } = await run(kernel, 'os.environ["KEPT"]')
  expect(restart).toContain('names added to builtins')
  expect(value).toBe("'yes'")
})

test("a snapshot has what a cell put in the environment, and not what the project's venv put there", async () => {
  const kernel = await testKernel()
  await run(kernel, 'import os; os.environ["PATH"] += ":/mine"')
  const probe =
    'os.environ["PATH"].count(".project-env"), os.environ["PATH"].count(":/mine"), "VIRTUAL_ENV" in os.environ'
  expect((await run(kernel, `# This import needs a venv.\n${probe}`)).value).toBe('(1, 1, True)')
  await kernel.restart()
  expect((await run(kernel, probe)).value).toBe('(1, 1, True)')
  expect((await kernel.run(`import os\n${probe}`, { undo: 3 })).value).toBe('(1, 0, True)')
})

test("an attribute assigned on a project's module comes back, unless an edit has replaced it", async () => {
  const kernel = await testKernel()
  const write = (code: string) => writeFileSync(join(kernel.workspace, 'config.py'), code)
  write('LIMIT = 1')
  await run(kernel, 'import config; config.LIMIT += 1')
  await kernel.restart()
  expect((await run(kernel, 'config.LIMIT')).value).toBe('2')
  write('LIMIT = 30')
  expect((await run(kernel, 'config.LIMIT')).value).toBe('30')
  write('LIMIT = 400')
  await kernel.restart()
  expect((await run(kernel, 'config.LIMIT')).value).toBe('400')
})

test("what was imported from a project's file follows an edit, before or after a restart", async () => {
  const kernel = await testKernel()
  const write = (n: number) => writeFileSync(join(kernel.workspace, 'config.py'), `LIMIT = MINE = ${n}; PATHS = [${n}]`)
  const probe = 'LIMIT, paths, MINE'
  write(1)
  await run(kernel, 'from config import LIMIT, MINE, PATHS as paths; MINE = 0; paths.append(2)')
  await kernel.restart()
  expect((await run(kernel, probe)).value).toBe('(1, [1, 2], 0)')
  await kernel.restart()
  write(30)
  const { value, restart } = await run(kernel, probe)
  expect(value).toBe('(30, [30], 0)')
  expect(restart).toContain('config was edited, so LIMIT, paths came from it again')
  await kernel.restart()
  await run(kernel, 'pass')
  write(400)
  expect((await run(kernel, probe)).value).toBe('(400, [400], 0)')
})

test('strings hash the same after a restart, but not in the Pythons that a cell starts', async () => {
  const kernel = await testKernel()
  await run(kernel, 'import os; before = hash("a")')
  await kernel.restart()
  expect((await run(kernel, 'hash("a") == before, "PYTHONHASHSEED" in os.environ')).value).toBe('(True, False)')
})

test("the user's own PYTHONHASHSEED stands", async () => {
  const kernel = await testKernel({ env: { PYTHONHASHSEED: '0' } })
  const { value } = await run(kernel, 'import os, sys; sys.flags.hash_randomization, os.environ["PYTHONHASHSEED"]')
  expect(value).toBe("(0, '0')")
})

test("a shell's restore or undo leaves what another shell has set since, and the latest change wins", async () => {
  const { conversation, shell } = testConversation()
  const [main, session] = [shell('main'), shell('session')]
  const draw = 'random.randrange(1000)'
  await session('import os, random; random.seed(2); os.environ["OF_SESSION"] = "1"')
  await main('import os, random; random.seed(1)')
  await conversation.restart({ kind: 'restart-requested' })
  await session('pass')
  expect((await main(draw)).value).toBe('137')

  await conversation.restart({ kind: 'restart-requested' })
  expect((await main(draw)).value).toBe('582')
  await session('os.environ["LATER"] = "1"')
  await main('os.environ["OF_MAIN"] = "1"')
  const names = '[name for name in ("OF_SESSION", "LATER", "OF_MAIN") if name in os.environ]'
  expect((await main(`${draw}, ${names}`, { undo: 1 })).value).toBe("(867, ['OF_SESSION', 'LATER'])")
  expect((await main(names, { undo: 2 })).value).toBe("['OF_SESSION', 'LATER']")

  await main(draw)
  await session('len("a cell that sees the draw")')
  await conversation.restart({ kind: 'restart-requested' })
  await main('', { undo: 1 })
  await session('pass')
  expect((await main(draw)).value).toBe('582')
})
