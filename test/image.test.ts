// The default image by itself, under a user that it does not know. image-in-use.test.ts uses it through a kernel.
import { GenericContainer, type StartedTestContainer } from 'testcontainers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ensureImage } from '../src/runtime/docker/index.ts'
import { connect } from './support/engines.ts'

const uid = '4321'
let image: string
let container: StartedTestContainer

async function run(...command: string[]) {
  const { exitCode, stdout, stderr, output } = await container.exec(command)
  expect(exitCode, output).toBe(0)
  return { stdout: stdout.trim(), stderr }
}

const python = async (...lines: string[]) => (await run('python3', '-c', lines.join('\n'))).stdout

beforeAll(async () => {
  image = (await ensureImage(await connect())).name
  container = await new GenericContainer(image)
    .withNetworkMode('none')
    .withUser(`${uid}:${uid}`)
    .withEnvironment({ HOME: '/tmp' })
    .withWorkingDir('/tmp')
    .withCommand(['sleep', 'infinity'])
    .start()
})

afterAll(async () => void (await container?.stop({ timeout: 0 })))

test('it takes at most 1.5 GB', async () => {
  expect((await (await connect()).docker.getImage(image).inspect()).Size).toBeLessThanOrEqual(1.5e9)
})

test('python and python3 are one interpreter, which runs as a uid unknown to the image', async () => {
  const script = 'import os, sys; print(os.getuid(), sys.version_info[:2] == (3, 13), os.path.realpath(sys.executable))'
  const answer = await python(script)
  expect(answer).toMatch(new RegExp(`^${uid} True /`))
  expect((await run('python', '-c', script)).stdout).toBe(answer)
})

test('IPython runs a cell', async () => {
  expect((await run('python3', '-m', 'IPython', '--colors=nocolor', '-c', '6 * 7')).stdout).toContain(']: 42')
})

test('every package has what it needs', async () => {
  expect((await run('pip', 'check')).stdout).toBe('No broken requirements found.')
})

test("the first release's other packages are there, for a home whose packages need them", async () => {
  const modules = 'attrs, brotli, decorator, jaraco.context, jaraco.functools, lxml, lz4, more_itertools, pkg_resources'
  expect(await python(`import ${modules}, platformdirs, pytz, scipy, sympy, typeguard, zipp`, 'print("all")')).toBe(
    'all',
  )
})

test('matplotlib draws, without a warning, a PNG that PIL reads', async () => {
  const script = [
    'import matplotlib.pyplot as plt, PIL.Image',
    'plt.figure(figsize=(3, 2), dpi=100); plt.plot([1, 2]); plt.title("line"); plt.savefig("line.png")',
    'print(PIL.Image.open("line.png").size)',
  ]
  expect(await run('python3', '-c', script.join('\n'))).toEqual({ stdout: '(300, 200)', stderr: '' })
})

test('cloudpickle carries a lambda', async () => {
  expect(await python('import cloudpickle as p', 'print(p.loads(p.dumps(lambda x: x + 1))(41))')).toBe('42')
})

test("pip installs a wheel into the user's home", async () => {
  await python(
    'from zipfile import ZipFile',
    'with ZipFile("tiny-1-py3-none-any.whl", "w") as wheel:',
    '    wheel.writestr("tiny.py", "")',
    '    wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1\\n")',
    '    wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")',
    '    wheel.writestr("tiny-1.dist-info/RECORD", "")',
  )
  await run('pip', 'install', '--no-index', 'tiny-1-py3-none-any.whl')
  expect(await python('import tiny; print(tiny.__file__)')).toMatch(/^\/tmp\/\.local\//)
})

test.for(['node', '/usr/bin/node', 'nodejs'])('%s is Node 22 or later', async node => {
  const { stdout } = await run(node, '-p', '`${process.getuid()} ${parseInt(process.versions.node) >= 22}`')
  expect(stdout).toBe(`${uid} true`)
})

test('certificate authorities are installed', async () => {
  const count = await python('import ssl; print(ssl.create_default_context().cert_store_stats()["x509_ca"])')
  expect(Number(count)).toBeGreaterThan(0)
})

test('the main libraries import from bytecode, compiling nothing', async () => {
  const imports =
    'import IPython, cloudpickle, matplotlib.pyplot, numpy, pandas, PIL.Image, pip._internal.cli.main, seaborn'
  const { stderr } = await run('python3', '-v', '-c', imports)
  const sources = stderr.split('\n').filter(line => line.startsWith('# code object from '))
  expect(sources.length).toBeGreaterThan(500)
  expect(sources.filter(line => !line.endsWith(".pyc'"))).toEqual([])
})
