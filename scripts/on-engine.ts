// node scripts/on-engine.ts ENGINE [ARGS]: runs vitest as an ordinary user on a newer engine. See docs/development.md.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type NewerEngine, startNewerEngine } from '../test/support/engines.ts'
import { ROOT } from '../test/support/install.ts'
import { nodeAsOrdinaryUser, vitest } from '../test/support/ordinary-user.ts'

/** The conformance suite, and every file that has tests for each engine. */
async function suites(): Promise<string[]> {
  const folders = (await readdir(join(ROOT, 'test'), { withFileTypes: true })).filter(entry => entry.isDirectory())
  const found = ['test/conformance/docker.test.ts']
  for (const { name: folder } of folders) {
    for (const name of await readdir(join(ROOT, 'test', folder))) {
      const path = join('test', folder, name)
      if (name.endsWith('.test.ts') && /^onEachEngine\(/m.test(await readFile(join(ROOT, path), 'utf8')))
        found.push(path)
    }
  }
  return found
}

const [name = '', ...given] = process.argv.slice(2)
const chosen = given.some(arg => arg.endsWith('.test.ts'))
  ? ['--tags-filter=!root']
  : ['--tags-filter=each-engine && !root', ...(await suites())]
const engine = await startNewerEngine(name as NewerEngine)
const root = await mkdtemp(join(tmpdir(), 'kernelbox-test-'))
try {
  const env = { ...process.env, DOCKER_HOST: engine.host, KERNELBOX_TEST_ENGINE: name }
  const [program, args, options] = nodeAsOrdinaryUser(root, vitest([...chosen, ...given]), env)
  const [code] = await once(spawn(program, args, { ...options, stdio: 'inherit' }), 'exit')
  process.exitCode = code ?? 1
} finally {
  await engine.stop()
  await rm(root, { recursive: true, force: true })
}
