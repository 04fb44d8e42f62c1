import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { NOTHING, place } from './fixture.ts'

test('a Python script behaves as it does anywhere, in a container, and leaves only what it wrote', async () => {
  const script = [
    '\uFEFFimport os, socket, sys, helper',
    'if __name__ == "__main__":',
    '    print(os.path.basename(__file__), sys.argv[1:], helper.WORD, [name for _, name in socket.if_nameindex() if name.startswith("e")])',
    '    print("warned", file=sys.stderr)',
    '    open("out.txt", "w").write("written")',
    '    sys.exit(7)',
  ].join('\r\n')
  const { kernelbox, workspace, leftovers } = place({ 'in/my "script".py': script, 'in/helper.py': 'WORD = "漢"' })
  expect(await kernelbox('run', 'in/my "script".py', '--help', 'a\\b 😀')).toEqual({
    code: 7,
    stdout: `my "script".py ['--help', 'a\\\\b 😀'] 漢 []\n`,
    stderr: 'warned\n',
  })
  expect(readFileSync(join(workspace, 'out.txt'), 'utf8')).toBe('written')
  expect(await leftovers()).toEqual(NOTHING)
})

test('a TypeScript script imports its siblings and waits for its timers', async () => {
  const { kernelbox } = place({
    'in/my #1.ts': [
      "\uFEFFimport { twice } from './twice.ts'",
      'const n: number = await twice(21)',
      'setTimeout(() => { console.log(n, process.argv[2]); process.exitCode = 3 }, 50)',
    ].join('\r\n'),
    'in/twice.ts': 'export const twice = async (n: number): Promise<number> => 2 * n',
  })
  expect(await kernelbox('run', 'in/my #1.ts', 'x')).toEqual({ code: 3, stdout: '42 x\n', stderr: '' })
})

test.each([
  ['required.js', "console.log(require('node:path').sep)"],
  ['imported.js', "import { sep } from 'node:path'\nconsole.log(await sep)"],
  ['required.ts', "const { sep }: { sep: string } = require('node:path')\nconsole.log(sep)"],
  ['../outside.py', 'print("/")'],
])('%s runs', async (name, code) => {
  expect(await place({ [name]: code }).kernelbox('run', name)).toEqual({ code: 0, stdout: '/\n', stderr: '' })
})

test.each([
  ['a.py', 'x = 1\n1 / 0', 1, /^Traceback.*\n.*a\.py", line 2.*ZeroDivisionError/s],
  ['a.py', 'import os\nos.kill(os.getpid(), 15)', 143, /^$/],
  ['a.ts', 'type T = 1\nthrow new Error("no")', 1, /a\.ts:2.*Error: no/s],
  ['a.ts', 'const = 1', 1, /SyntaxError.*a\.ts:1\s+const = 1/s],
])('%s with %j fails', async (name, content, code, stderr) => {
  const outcome = await place({ [name]: content }).kernelbox('run', name)
  expect(outcome).toEqual({ code, stdout: '', stderr: expect.stringMatching(stderr) })
})

test('long output arrives whole', async () => {
  const outcome = await place({ 'a.py': 'print("x" * 3_000_000)' }).kernelbox('run', 'a.py')
  expect({ ...outcome, stdout: outcome.stdout.length }).toEqual({ code: 0, stdout: 3_000_001, stderr: '' })
})

test.each([
  ['maxWallMs: 3000', 'a.py', 'while True: pass', 124, 'Raise `maxWallMs`'],
  ['maxOutputBytes: 2000', 'a.py', 'while True: print("x")', 125, 'Raise `maxOutputBytes`'],
  ['memoryMb: 128', 'a.py', 'b"x" * (400 << 20)', 137, 'memoryMb'],
  ['hide: [a.py]', 'a.py', 'print("ran")', 125, 'does not see'],
  ['nodePath: absent', 'a.js', '', 125, '`nodePath`'],
])('with %s, the failure is explained', async (config, name, content, code, message) => {
  const outcome = await place({ 'c.yml': config, [name]: content }).kernelbox('run', '--config', 'c.yml', name)
  expect(outcome).toMatchObject({ code, stderr: expect.stringContaining(message) })
})

test('under workspaceSync a script outside the folder is sent, unless it is hidden', async () => {
  const { kernelbox, root, state } = place({ 'c.yml': 'workspaceSync: true' })
  const [open, hidden] = [join(root, 'open.ts'), join(state, '../hidden.ts')]
  for (const path of [open, hidden]) writeFileSync(path, 'console.log("é" as string)')
  expect(await kernelbox('run', '--config', 'c.yml', open)).toMatchObject({ code: 0, stdout: 'é\n' })
  const refusal = { code: 125, stdout: '', stderr: expect.stringContaining('hidden paths') }
  expect(await kernelbox('run', '--config', 'c.yml', hidden)).toMatchObject(refusal)
})
