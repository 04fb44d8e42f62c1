/** @module-tag root */
// Homes in a cluster: on a claim for each, and in folders of one claim.
import { execFileSync } from 'node:child_process'
import { chownSync, cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { V1PersistentVolumeClaim, V1Pod } from '@kubernetes/client-node'
import { expect, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import type { KernelOptions } from '../../src/library.ts'
import { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { checkStorageClass } from '../../src/runtime/kubernetes/homes/claim.ts'
import { HomeRecords, storeIdentity } from '../../src/runtime/kubernetes/homes/records.ts'
import { storageId } from '../../src/snapshots/state-folder.ts'
import { Homes } from '../../src/runtime/kubernetes/homes/index.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { writeWheel } from '../support/wheels.ts'

const ns = clusterNamespace()

const sh = (script: string) => `import subprocess; print(subprocess.getoutput(${JSON.stringify(script)}), end="")`
const LOST = "This conversation's home was not found in the cluster"

function options(homes: NonNullable<KernelOptions['kubernetes']>['homes'] = {}, snapshotDir = scratchFolder()) {
  const kubernetes = { ...ns.config.kubernetes, homes }
  return { ...ns.config, kubernetes, snapshotDir, pythonImpl: 'stdlib', waive: ['network'] } satisfies KernelOptions
}

async function claimsOf(store: string): Promise<V1PersistentVolumeClaim[]> {
  const selector = `--selector=dsh-kernelbox/store=${await storeIdentity(store)}`
  const { items } = JSON.parse(await ns.kubectl(['get', 'pvc', selector, '-o=json']))
  return (items as V1PersistentVolumeClaim[]).filter(({ metadata }) => !metadata!.deletionTimestamp)
}

async function withPackage(given: KernelOptions) {
  const workspace = scratchFolder()
  const wheel = writeWheel(workspace, 'greeter', '1.0')
  const kernel = await testKernel({ ...given, workspace, id: 'parent' })
  expect(await kernel.text(sh(`python3 -m pip install --no-index ${wheel}`))).toContain('Successfully installed')
  return kernel
}

test('a claim keeps packages for the next pod and for a fork, under diskMb, and its loss is reported', async () => {
  const given = { ...options(), diskMb: 100 }
  const kernel = await withPackage(given)
  const [claim] = await claimsOf(given.snapshotDir)
  expect(claim!.spec!.resources!.requests).toEqual({ storage: '1237Mi' })
  await kernel.run(`rate = 20; ${sh('install -m 600 /dev/null ~/private')}`)
  await kernel.restart()
  const back = await kernel.run(sh('greeter; stat -c %a ~/private'))
  expect(back.stdout.trim()).toBe('greeter 1.0\n600')
  expect(back.text).not.toContain(LOST)

  const fork = await kernel.fork()
  expect(await fork.run('import greeter; greeter.ANSWER, rate')).toMatchObject({ value: '(42, 20)' })
  expect((await fork.run(sh('fallocate -l 120M ~/big'))).text).toContain('the limit is 100 MB, set by diskMb')
  expect(await claimsOf(given.snapshotDir)).toHaveLength(2)
  await fork.close()
  expect(await claimsOf(given.snapshotDir)).toHaveLength(1)

  const host = createHost(kernelConfigSchema.parse(given))
  expect((await host.runtime.sweep(() => false)).homes).toEqual([])
  // It stays terminating for as long as the pod runs.
  await ns.kubectl(['delete', '--wait=false', 'pvc', claim!.metadata!.name!])
  await kernel.restart()
  expect(await kernel.text(sh('ls ~/private'))).toMatch(new RegExp(`No such file[^]*${LOST}`))
  expect(await kernel.text('1')).toBe('1')

  await kernel.close()
  expect((await sweep(host)).homes).toEqual([])
  expect((await sweep(host, 1)).homes).toHaveLength(1)
  expect(await claimsOf(given.snapshotDir)).toEqual([])
})

test('a conversation from another runtime keeps its variables, and is told of its home, unlike a fork', async () => {
  const given = { ...options(), id: 'moved' }
  const before = await testKernel({
    runtime: 'process',
    pythonImpl: 'stdlib',
    snapshotDir: given.snapshotDir,
    id: 'moved',
  })
  await before.run('x = 7')
  await before.close()
  const kernel = await testKernel(given)
  // Its first pod runs no cell.
  await kernel.restart()
  expect(await kernel.run('x')).toMatchObject({ value: '7', notes: [expect.stringContaining(LOST)] })
  const record = () => new HomeRecords(given.snapshotDir).read(storageId('library:moved'))
  await expect.poll(record, { timeout: 30_000 }).toMatchObject({ lost: false })
  const fork = await kernel.fork()
  expect(await fork.run('x').finally(fork.close)).toMatchObject({ value: '7', notes: [] })
})

test('a shared claim does the same with folders, of which a pod sees only its own', async () => {
  const shared = scratchFolder()
  chownSync(shared, 1000, 1000)
  const given = options({ claim: await ns.claimFor(shared) })
  const kernel = await withPackage(given)
  const [folder] = readdirSync(shared)

  const fork = await kernel.fork({ id: 'fork' })
  await kernel.run(sh('touch ~/of-the-parent'))
  const seen = await fork.run(sh('greeter; ls /kernelbox; find /kernelbox* -name of-the-parent'))
  expect(seen.stdout.trim()).toBe('greeter 1.0\ncode\nhome\ntmp')
  await fork.run('import os; os.chdir(os.environ["HOME"])\nfor _ in range(3000): os.mkdir("deep"); os.chdir("deep")')
  await fork.run(sh(`cd ~; ln -s /kernelbox-homes/${folder} link; chmod 0 deep .local`))
  await fork.close()

  const host = createHost(kernelConfigSchema.parse(given))
  expect((await host.runtime.sweep(() => false)).homes).toHaveLength(1)
  expect(readdirSync(shared)).toEqual([folder])
  await kernel.restart()
  expect((await kernel.run(sh('greeter'))).stdout.trim()).toBe('greeter 1.0')

  await kernel.restart()
  rmSync(join(shared, folder!), { recursive: true })
  expect(await kernel.text('1')).toContain(LOST)
  expect(await claimsOf(given.snapshotDir)).toEqual([])
})

test('a failed first start gives the cause, and leaves no claim', async () => {
  const unknownClass = options({ storageClass: 'absent' })
  await expect(testKernel(unknownClass)).rejects.toThrow(
    /no StorageClass "absent"\. Set `kubernetes.homes.storageClass`/,
  )
  expect(await claimsOf(unknownClass.snapshotDir)).toEqual([])

  // With a valid name, the node would dial a registry.
  const noImage = { ...options(), image: 'Not An Image' }
  await expect(testKernel(noImage)).rejects.toThrow('Not An Image')
  expect(await claimsOf(noImage.snapshotDir)).toEqual([])

  await expect(testKernel(options({ claim: 'absent' }))).rejects.toThrow('has no PersistentVolumeClaim "absent"')
  const closed = options({ claim: await ns.claimFor(scratchFolder()) })
  await expect(testKernel(closed)).rejects.toThrow(/Permission denied.*Let the user 1000 write to the top folder/)
})

test('a claim that got no class is explained', async () => {
  const cluster = await Cluster.connect(kernelConfigSchema.parse(options()))
  // Other tests need the default class. The cluster treats an empty name as it treats a claim when there is none.
  const spec = { storageClassName: '', accessModes: ['ReadWriteOncePod'], resources: { requests: { storage: '1Ti' } } }
  const claim = await cluster.create('claims', { metadata: { name: 'classless' }, spec })
  await expect(checkStorageClass(cluster, claim, {})).rejects.toThrow('the cluster has no default StorageClass')
})

test("a store keeps its homes under another host's name, and reaches no other store's", async () => {
  const config = kernelConfigSchema.parse(options())
  const cluster = await Cluster.connect(config)
  const [store, copy] = [config.snapshotDir!, scratchFolder()]
  const homes = new Homes(config, store)
  const spec = { home: 'ab12', conversation: 'c', workspace: store, readOnly: true }
  const [lease, second] = await Promise.all([homes.claim(cluster, spec), homes.claim(cluster, spec)])
  expect(await homes.remove(cluster, ['ab12'])).toEqual([])
  await second.failed()
  await lease.started({} as V1Pod)

  cpSync(store, copy, { recursive: true })
  expect(await new Homes(config, copy).remove(cluster, ['ab12'])).toEqual([])
  const module = join(import.meta.dirname, '../../src/runtime/kubernetes/homes/records.ts')
  const print = `import(process.argv[1]).then(records => records.storeIdentity(process.argv[2])).then(console.log)`
  const elsewhere = 'hostname other; ! test -e /etc/machine-id || mount --bind /dev/null /etc/machine-id; exec "$@"'
  const command = ['--uts', '--mount', 'sh', '-ec', elsewhere, 'sh', process.execPath, '-e', print, module, store]
  expect(lease.home.claim).toContain(
    `-${execFileSync('unshare', command, { encoding: 'utf8', stdio: 'pipe' }).trim()}-`,
  )
  expect(await new Homes(config, store).list(cluster)).toEqual(['ab12'])

  const task = await homes.claim(cluster, { ...spec, home: 'cd34', task: { args: [], sourceHome: 'ab12' } })
  // One node shows no placement, so this compares what the scheduler is told.
  expect(task.affinity).toEqual(lease.affinity)
  const [term] = task.affinity!.podAffinity!.requiredDuringSchedulingIgnoredDuringExecution!
  for (const { labels } of [lease, task]) expect(labels).toMatchObject(term!.labelSelector!.matchLabels!)
  expect(await homes.remove(cluster, ['ab12'])).toEqual([])
  await task.failed()
  expect(await homes.remove(cluster, ['ab12', 'cd34'])).toEqual(['ab12'])
  expect(await homes.list(cluster)).toEqual([])
})
