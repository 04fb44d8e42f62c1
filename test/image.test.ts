import { join } from 'node:path'
import { GenericContainer, getContainerRuntimeClient, type StartedTestContainer } from 'testcontainers'
import { afterAll, beforeAll, expect, test } from 'vitest'

const tag = `kernelbox-image-test:${process.pid}`
const uid = '4321'
let container: StartedTestContainer

// GenericContainer.fromDockerfile cannot choose the build's network, so this goes through the client beneath it.
async function buildImage() {
  const docker = (await getContainerRuntimeClient()).container.dockerode
  const { KERNELBOX_BASE_IMAGE: base, KERNELBOX_BUILD_NETWORK: networkmode } = process.env
  const stream = await docker.buildImage(
    { context: join(import.meta.dirname, '..'), src: ['Dockerfile'] },
    { t: tag, ...(base && { buildargs: { BASE_IMAGE: base } }), ...(networkmode && { networkmode }) },
  )
  const events = await new Promise<{ error?: string }[]>((resolve, reject) => {
    docker.modem.followProgress(stream, (error, output) => (error ? reject(error) : resolve(output)))
  })
  expect(events.filter(event => event.error)).toEqual([])
  return docker.getImage(tag)
}

async function run(...command: string[]) {
  const { exitCode, stdout, stderr, output } = await container.exec(command)
  expect(exitCode, output).toBe(0)
  return { stdout: stdout.trim(), stderr }
}

const python = async (...lines: string[]) => (await run('python3', '-c', lines.join('\n'))).stdout

let image: Awaited<ReturnType<typeof buildImage>> | undefined

beforeAll(async () => {
  image = await buildImage()
  container = await new GenericContainer(tag)
    .withNetworkMode('none')
    .withUser(`${uid}:${uid}`)
    .withEnvironment({ HOME: '/tmp' })
    .withWorkingDir('/tmp')
    .withCommand(['sleep', 'infinity'])
    .start()
})

afterAll(async () => {
  await container?.stop({ timeout: 0 })
  // Its layers are the build cache of the plugin's own image.
  await image?.remove({ noprune: true })
})

test('python and python3 are one interpreter, which runs as a uid unknown to the image', async () => {
  const script = 'import os, sys; print(os.getuid(), sys.version_info >= (3, 10), os.path.realpath(sys.executable))'
  const answer = await python(script)
  expect(answer).toMatch(new RegExp(`^${uid} True /`))
  expect((await run('python', '-c', script)).stdout).toBe(answer)
})

test('IPython runs a cell', async () => {
  expect((await run('python3', '-m', 'IPython', '--colors=NoColor', '-c', '6 * 7')).stdout).toContain('Out[1]: 42')
})

test('pandas and numpy compute', async () => {
  const answer = await python('import numpy, pandas', 'print(pandas.DataFrame(numpy.eye(3) @ [1, 2, 3])[0].sum())')
  expect(answer).toBe('6.0')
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

test('Node 20 or later runs', async () => {
  const { stdout } = await run('node', '-p', '`${process.getuid()} ${parseInt(process.versions.node) >= 20}`')
  expect(stdout).toBe(`${uid} true`)
})

test('certificate authorities are installed', async () => {
  const count = await python('import ssl; print(ssl.create_default_context().cert_store_stats()["x509_ca"])')
  expect(Number(count)).toBeGreaterThan(0)
})

test('the main libraries import from bytecode, compiling nothing', async () => {
  const imports = 'import IPython, cloudpickle, matplotlib.pyplot, numpy, pandas, PIL.Image, pip._internal.cli.main'
  const { stderr } = await run('python3', '-v', '-c', imports)
  const sources = stderr.split('\n').filter(line => line.startsWith('# code object from '))
  expect(sources.length).toBeGreaterThan(500)
  expect(sources.filter(line => !line.endsWith(".pyc'"))).toEqual([])
})
