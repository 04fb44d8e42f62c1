// node scripts/on-engine.ts ENGINE [ARGS]: runs vitest as an ordinary user on a newer engine. See docs/development.md.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { glob, mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { connect, type NewerEngine, startNewerEngine } from '../test/support/engines.ts'
import { ROOT } from '../test/support/install.ts'
import { nodeAsOrdinaryUser, vitest } from '../test/support/ordinary-user.ts'

/** Found by their text, since vitest would take a minute to import every file for its tags. */
async function suites(): Promise<string[]> {
  const found: string[] = []
  for await (const path of glob('test/*/*.test.ts', { cwd: ROOT })) {
    if (/^onEachEngine\(|@module-tag each-engine/m.test(await readFile(join(ROOT, path), 'utf8'))) found.push(path)
  }
  return found
}

async function describe(host: string): Promise<string> {
  const { description, docker } = await connect(host)
  const store = JSON.stringify((await docker.info()).DriverStatus).includes('containerd') && 'with the containerd store'
  const kind = description.rootless ? 'rootless' : 'rootful'
  return [`${description.product} ${description.version}`, kind, store].filter(Boolean).join(', ')
}

const [name = '', ...given] = process.argv.slice(2)
const chosen = given.some(arg => arg.endsWith('.test.ts'))
  ? ['--tags-filter=!root']
  : ['--tags-filter=each-engine && !root', ...(await suites())]
const engine = await startNewerEngine(name as NewerEngine)
const root = await mkdtemp(join(tmpdir(), 'kernelbox-test-'))
try {
  console.log(await describe(engine.host))
  const env = { ...process.env, DOCKER_HOST: engine.host, KERNELBOX_TEST_ENGINE: name }
  const [program, args, options] = nodeAsOrdinaryUser(root, vitest([...chosen, ...given]), env)
  const [code] = await once(spawn(program, args, { ...options, stdio: 'inherit' }), 'exit')
  process.exitCode = code ?? 1
} finally {
  await engine.stop()
  await rm(root, { recursive: true, force: true })
}
