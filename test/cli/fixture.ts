// The built command, in a workspace and a dsh home of the test's own.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { listHomes } from '../../src/runtime/docker/cleanup.ts'
import { listContainers, PROCESS } from '../../src/runtime/docker/index.ts'
import { storeId } from '../../src/runtime/labels.ts'
import { connect } from '../support/engines.ts'
import { ROOT } from '../support/install.ts'
import { scratchFolder } from '../support/kernel.ts'

export const CLI = join(ROOT, 'dist/cli.js')
export const NOTHING = { containers: [], volumes: [], files: [] }

export function place(files: Record<string, string> = {}, more: Record<string, string> = {}) {
  const root = scratchFolder()
  const [workspace, home] = [join(root, 'work space'), join(root, 'home')]
  const state = join(home, 'kernelbox')
  mkdirSync(workspace)
  mkdirSync(home)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(workspace, name)), { recursive: true })
    writeFileSync(join(workspace, name), content)
  }
  const env = { ...process.env, DSH_HOME: home, ...more }
  const pids: string[] = []

  /** Runs Node with these arguments. */
  function node(...args: string[]) {
    const child = spawn(process.execPath, args, { cwd: workspace, env })
    pids.push(`${child.pid}:`)
    onTestFinished(() => void child.kill('SIGKILL'))
    const output = { stdout: '', stderr: '' }
    child.stdout.setEncoding('utf8').on('data', text => (output.stdout += text))
    child.stderr.setEncoding('utf8').on('data', text => (output.stderr += text))
    const finished = once(child, 'close').then(([code]) => ({ code, ...output }))
    const spoke = Promise.race([once(child.stdout, 'data'), finished])
    return { child, spoke, finished }
  }

  return {
    root,
    workspace,
    state,
    node,
    start: (...args: string[]) => node(CLI, ...args),
    kernelbox: (...args: string[]) => node(CLI, ...args).finished,
    async leftovers() {
      const engine = await connect(more.DOCKER_HOST)
      const containers = await listContainers(engine)
      const entries = readdirSync(home, { recursive: true, withFileTypes: true })
      return {
        containers: containers.filter(({ labels }) => pids.some(pid => labels[PROCESS]?.startsWith(pid))),
        volumes: await listHomes(engine, storeId(state)),
        files: entries.filter(entry => entry.isFile()).map(({ name }) => name),
      }
    },
  }
}
