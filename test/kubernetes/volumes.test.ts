/** @module-tag root */
// What a pod sees of the host's folders: on a claim, and in a copy.
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { KernelOptions } from '../../src/library.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { writeInto } from '../support/files.ts'
import { scratchFolder, testKernel, type TestKernel } from '../support/kernel.ts'

const ns = clusterNamespace()

const PROJECT = 'Ünï $(HOME) $$ a:b, 数据'
const sh = (script: string) => `import subprocess; print(subprocess.getoutput(${JSON.stringify(script)}), end="")`
const output = async (kernel: TestKernel, script: string) => (await kernel.run(sh(script))).stdout.trim()
const ownersAndModes = (folder: string) =>
  execFileSync('find', [folder, '-printf', '%U:%G %m %P\n'], { encoding: 'utf8' }).split('\n')

/** Its files belong to the pod's user, and to a group that the pod does not have. */
function teamFolder(files: Record<string, string>): string {
  const folder = writeInto(scratchFolder(), files)
  chmodSync(folder, 0o755)
  execFileSync('chown', ['-R', '1000:4321', folder])
  return folder
}

function open(claims: Record<string, string>, options: KernelOptions): Promise<TestKernel> {
  const kubernetes = { ...ns.config.kubernetes, claims }
  return testKernel({ ...ns.config, kubernetes, pythonImpl: 'stdlib', waive: ['network'], memoryMb: 256, ...options })
}

test('a workspace on a claim has its masks, pins, venv and mounts, and no file changes its group or mode', async () => {
  const share = teamFolder({
    [`${PROJECT}/readme`]: 'hello',
    [`${PROJECT}/.env`]: 'secret',
    [`${PROJECT}/conf/keys/id`]: 'secret',
    [`${PROJECT}/.venv/pyvenv.cfg`]: 'home = /opt/python\n',
    [`${PROJECT}/big/.keep`]: '',
    'data/rows.csv': '1,2',
    'model.txt': 'weights',
  })
  const workspace = join(share, PROJECT)
  const big = teamFolder({ '.keep': '', 'on-the-second-claim': '' })
  const before = ownersAndModes(share)
  const kernel = await open(
    { [share]: await ns.claimFor(share), [join(workspace, 'big')]: await ns.claimFor(big) },
    {
      workspace,
      hide: ['**/.env', 'conf/keys'],
      mounts: [
        { source: join(share, 'data'), target: '/data set' },
        { source: join(share, 'model.txt'), target: '/model' },
      ],
    },
  )
  const lines = (script: string) => output(kernel, script).then(text => text.split('\n'))
  expect(await lines('pwd; cat readme .env "/data set/rows.csv" /model; echo; ls conf/keys; ls big')).toEqual([
    workspace,
    'hello1,2weights',
    'on-the-second-claim',
  ])
  const refused = await lines('echo > .env; touch conf/keys/new "/data set/new"; mv conf moved')
  expect(refused.map(line => line.split(': ').at(-1))).toEqual([
    ...Array.from({ length: 3 }, () => 'Read-only file system'),
    'Device or resource busy',
  ])
  expect(await output(kernel, 'echo cell > made; touch .venv/own ~/own; cat /kernelbox/workspace/.env')).toBe('')
  expect(readFileSync(join(workspace, 'made'), 'utf8')).toBe('cell\n')
  expect(existsSync(join(workspace, '.venv/own'))).toBe(false)
  expect(ownersAndModes(share).filter(line => !line.endsWith('/made'))).toEqual(before)

  const sizes = await lines('df -m --output=size /kernelbox/code /tmp /dev/shm .venv | tail -n +2 | tr -d " "')
  expect(sizes).toEqual(['32', '128', '64', '64'])
  expect(await output(kernel, 'cat /dev/zero > /dev/shm/full; rm /dev/shm/full')).toContain('No space left')

  writeInto(workspace, { 'conf/.env': 'secret' })
  const next = await kernel.run(sh('wc -c < conf/.env; ls ~'))
  expect(next.stdout.trim()).toBe('0\nown')
  expect(next.restart).toContain('conf/.env')
})

test('read-only mode holds on a claim, and fsGroup leaves that claim alone', async () => {
  const workspace = teamFolder({ readme: 'hello', '.env': 'secret', 'keys/id': 'secret' })
  const before = ownersAndModes(workspace)
  const mounts = [{ source: join(workspace, 'readme'), target: join(workspace, 'keys/$(HOME)/inside') }]
  const options = { workspace, readOnly: true, hide: ['.env', 'keys'], mounts }
  const kernel = await open({ [workspace]: await ns.claimFor(workspace) }, options)
  expect(await output(kernel, 'ls keys; cat .env keys/*/inside')).toBe('$(HOME)\nhello')
  expect(await output(kernel, 'touch ~/own new')).toMatch(/^touch: cannot touch .new.: Read-only file system$/)
  expect(ownersAndModes(workspace)).toEqual(before)
})

test.for([false, true])('a copied workspace takes a data set from a claim (read-only: %s)', async readOnly => {
  const share = teamFolder({ 'set/rows.csv': '1,2', 'set/key.pem': 'secret' })
  const workspace = writeInto(join(scratchFolder(), PROJECT), { 'data/notes': 'notes ' })
  execFileSync('git', ['init', '--quiet', workspace])
  const before = ownersAndModes(share)
  const mounts = [{ source: join(share, 'set'), target: join(workspace, 'data/set') }]
  const hide = [join(share, 'set/key.pem')]
  const kernel = await open({ [share]: await ns.claimFor(share) }, { workspace, readOnly, mounts, hide })
  expect(await output(kernel, 'cat data/notes data/set/*; git rev-parse --git-dir')).toBe('notes 1,2.git')
  expect(await output(kernel, 'touch data/made')).toMatch(readOnly ? /Read-only file system/ : /^$/)
  expect(existsSync(join(workspace, 'data/made'))).toBe(!readOnly)
  expect(existsSync(join(workspace, 'data/set/rows.csv'))).toBe(false)
  expect(ownersAndModes(share)).toEqual(before)
})

test('a claim that holds another folder is noticed, also for an empty workspace and for a mount', async () => {
  const share = teamFolder({ 'data/rows.csv': '1,2' })
  const claim = await ns.claimFor(teamFolder({ 'data/other': '' }))
  const workspace = join(share, 'empty')
  mkdirSync(workspace)
  await Promise.all([
    expect(open({ [share]: claim }, { workspace })).rejects.toThrow(
      `not see the files of the workspace ${workspace} in the folder "empty" of the claim "${claim}". In \`kubernetes.claims\``,
    ),
    expect(open({ [share]: claim }, { mounts: [{ source: join(share, 'data') }] })).rejects.toThrow(
      `It looked for ${share}/data in the folder "data" of the claim "${claim}"`,
    ),
  ])
  expect(readdirSync(workspace)).toEqual([])
})

test('what no claim can show is refused before any pod', async () => {
  const folder = scratchFolder()
  await expect(open({}, { mounts: [{ source: folder }] })).rejects.toThrow(
    `${folder} cannot be mounted in a pod, because no claim holds it. Name the claim`,
  )
  const kubernetes = { ...ns.config.kubernetes, claims: { [folder]: 'both' }, homes: { claim: 'both' } }
  await expect(open({}, { workspace: folder, kubernetes })).rejects.toThrow('the homes of other conversations')
})
