import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { ROOT, run } from '../support/install.ts'
import { INSTALL_ENV, SOURCES } from './sources.ts'

const EXAMPLES = join(ROOT, 'examples/library')

const CONSUMER = `import { type KernelOptions, openKernel, type RunResult, type Tool } from 'dsh-kernelbox/library'

const echo: Tool = { run: (args, { signal }) => signal.aborted || args }
const options: KernelOptions = { memoryMb: 256, tools: { echo } }
export const inPod: KernelOptions = { runtime: 'kubernetes', kubernetes: { tolerations: [{ operator: 'Exists' }] } }
await using kernel = await openKernel(options)
export const result: RunResult = await kernel.run('1', { onOutput: ({ text }) => text.trim() })
// @ts-expect-error
await openKernel({ memoryMb: 'much' })
// @ts-expect-error
export const status: 'fine' = result.status
`

describe.each(SOURCES)('npm install, from %s', (_, makeSource) => {
  let root: string
  let project: string
  const inProject = async (command: string, ...args: string[]) => {
    const env = { ...INSTALL_ENV, DSH_HOME: join(root, 'home') }
    return (await run(command, args, { cwd: project, env })).stdout
  }

  beforeAll(async () => {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'kernelbox-test-')))
    project = join(root, 'my project')
    cpSync(EXAMPLES, project, { recursive: true })
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
    await inProject('npm', 'install', await makeSource(root))
  })
  afterAll(() => rmSync(root, { recursive: true, force: true }))

  test('brings nothing of dsh, and no Kubernetes client', () => {
    expect(existsSync(join(project, 'node_modules/@kubernetes'))).toBe(false)
    expect(existsSync(join(project, 'node_modules/@deepseek-ai'))).toBe(false)
  })

  test('has the manifest for a cluster, and says how to add the client', async () => {
    expect(existsSync(join(project, 'node_modules/dsh-kernelbox/deploy/kubernetes.yaml'))).toBe(true)
    writeFileSync(join(project, 'pods.yml'), '{ runtime: kubernetes, image: unused }')
    await expect(inProject('npx', '--no', 'kernelbox', 'ps', '--config', 'pods.yml')).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining('npm install @kubernetes/client-node@2'),
    })
  })

  test.each([
    ['answer.py', 'print(6 * 7)'],
    ['answer.ts', 'console.log((6 * 7) as number)'],
  ])('the command runs %s', async (name, code) => {
    writeFileSync(join(project, name), code)
    expect(await inProject('npx', '--no', 'kernelbox', 'run', name)).toBe('42\n')
  })

  test.each(readdirSync(EXAMPLES))('%s prints what its comments say', async name => {
    const comments = [...readFileSync(join(project, name), 'utf8').matchAll(/console\.log\(.*\) \/\/ (.*\n)/g)]
    expect(comments).not.toEqual([])
    expect(await inProject(process.execPath, name)).toBe(comments.map(([, line]) => line).join(''))
  })

  test('a TypeScript program type-checks, with the declarations checked too', async () => {
    writeFileSync(join(project, 'consumer.ts'), CONSUMER)
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: [] }
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['consumer.ts'] }))
    const errors = await inProject(join(ROOT, 'node_modules/.bin/tsc')).catch(error => error.stdout || error.message)
    expect(errors).toBe('')
  })
})
