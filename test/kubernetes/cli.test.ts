/** @module-tag root */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { place } from '../cli/fixture.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { objectsIn } from './cli-fixture.ts'

const ns = clusterNamespace()
/** Without the network's check, a start needs no probe pods. */
const UNCHECKED = { ...ns.config, waive: ['network'] }

test('ps lists pods, and prune takes what a dead process left and what has expired, but nothing in use', async () => {
  const files = { 'c.json': JSON.stringify(ns.config), 'short.json': JSON.stringify({ ...ns.config, retentionMs: 1 }) }
  const { kernelbox, node, state } = place(files)
  const json = async (...args: string[]) => {
    const { stdout, stderr } = await kernelbox(...args, '--json')
    expect(stderr).toBe('')
    return JSON.parse(stdout)
  }
  const hold = (options: object) => node(join(import.meta.dirname, '../cli/holder.ts'), JSON.stringify(options))
  // In turn, since each sweeps when it starts.
  const live = hold({ ...UNCHECKED, id: 'live' })
  await live.spoke
  const dead = hold(ns.config)
  await dead.spoke
  dead.child.kill('SIGKILL')
  expect(await dead.finished).toMatchObject({ stdout: '1\n', stderr: '' })

  const rows: any[] = await json('ps', '--config', 'c.json')
  const [alive, left] = [live, dead].map(({ child }) => rows.find(({ pid }) => pid === child.pid))
  expect(rows).toHaveLength(2)
  expect(left.harness).toBe('dead')
  expect(alive).toEqual({
    id: alive.name,
    name: expect.stringMatching(/^dsh-kernelbox-\w+$/),
    state: 'running',
    created: expect.stringMatching(/^\d{4}-.*Z$/),
    owner: expect.stringMatching(/^\d+@./),
    own: true,
    pid: live.child.pid,
    harness: 'alive',
    conversation: 'library:live',
  })

  expect(await json('prune', '--config', 'short.json')).toEqual({
    containers: expect.arrayContaining([left.name, expect.stringContaining('-probe-')]),
    volumes: [expect.any(String)],
    snapshots: [],
    images: [],
    kept: [expect.stringContaining(`in use by ${alive.name}.`)],
  })
  expect(await objectsIn(ns)).toEqual([alive.name, expect.stringMatching(/^dsh-kernelbox-\w+-\w+$/)])
  const refusal = (text: string) => ({ code: 1, stderr: expect.stringContaining(text) })
  expect(await kernelbox('prune', '--all', '--config', 'c.json')).toMatchObject(refusal(alive.name))
  // It would see no pod, and delete the live kernel's variables. `process` keeps this test from the engine's images.
  writeFileSync(join(state, '../other.yml'), 'runtime: process')
  expect(await kernelbox('prune', '--all', '--config', join(state, '../other.yml'))).toMatchObject(refusal(ns.name))

  live.child.stdin.end()
  expect(await live.finished).toMatchObject({ code: 0, stderr: '' })
  expect(await json('prune', '--config', 'c.json')).toMatchObject({ volumes: [], snapshots: [] })
  const one = [expect.any(String)]
  expect(await json('prune', '--config', 'short.json')).toMatchObject({ volumes: one, snapshots: one })
  expect(await kernelbox('prune', '--all', '--config', 'c.json')).toMatchObject({ code: 0 })
  expect([await objectsIn(ns), existsSync(state)]).toEqual([[], false])
})

test('run takes a script from outside the folder to a pod, and brings back its files and its code', async () => {
  const { kernelbox, root, workspace } = place({ 'c.json': JSON.stringify(UNCHECKED), 'in.txt': 'grüße' })
  const script = join(root, 'shout.py')
  writeFileSync(
    script,
    'import os, sys\nopen(sys.argv[1], "w").write(open("in.txt").read().upper())\n' +
      'print(os.path.basename(__file__), "é")\nsys.exit(3)\n',
  )
  const outcome = await kernelbox('run', '--config', 'c.json', script, 'out.txt')
  expect(outcome, outcome.stderr).toMatchObject({ code: 3, stdout: 'shout.py é\n' })
  expect(readFileSync(join(workspace, 'out.txt'), 'utf8')).toBe('GRÜSSE')
  expect(await objectsIn(ns)).toEqual([])
})
