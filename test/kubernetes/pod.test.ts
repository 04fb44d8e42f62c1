/** @module-tag root */
// One pod, as a user has it. Its workspace is a copy.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { until } from '../support/cells.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { writeInto } from '../support/files.ts'
import { scratchFolder, sharedKernel, testKernel } from '../support/kernel.ts'
import { podOf } from './pods.ts'

const namespace = clusterNamespace()
const SECRET = 'made-up $(HOME) $$ "value"\nof 漢'
const tolerations = [{ key: 'example.com/kernels', operator: 'Equal' as const, value: 'true' }]
const config = { ...namespace.config, waive: ['network' as const] }
const kernel = sharedKernel({
  ...config,
  memoryMb: 300,
  cpus: 1.5,
  env: { MADE_UP_TOKEN: SECRET },
  kubernetes: {
    ...namespace.config.kubernetes,
    runtimeClass: 'second',
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    tolerations,
    imagePullSecrets: ['registry'],
    requests: { cpus: 0.01 },
  },
})

const printed = async (code: string) => (await kernel.run(code)).stdout

test('the pod object has what the config says, and no token', async () => {
  const { spec, metadata } = await podOf(namespace, kernel.workspace)
  expect(metadata!.labels).toMatchObject({ 'dsh-kernelbox/role': 'kernel', 'dsh-kernelbox/network': 'none' })
  expect(spec).toMatchObject({
    restartPolicy: 'Never',
    automountServiceAccountToken: false,
    enableServiceLinks: false,
    runtimeClassName: 'second',
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    tolerations: expect.arrayContaining(tolerations),
    imagePullSecrets: [{ name: 'registry' }],
    securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
    containers: [
      {
        securityContext: { readOnlyRootFilesystem: true, capabilities: { drop: ['ALL'] } },
        resources: { limits: { memory: '300Mi', cpu: '1500m' }, requests: { memory: '256Mi', cpu: '10m' } },
      },
    ],
  })
  expect(await printed('!ls /var/run/secrets 2>/dev/null; env | grep ^KUBERNETES; echo none')).toBe('none')
})

test('a value of `env` reaches cells as it is, and is in neither the pod object nor a request', async () => {
  expect(await printed('import os; print(os.environ["MADE_UP_TOKEN"])')).toBe(SECRET)
  const pod = await podOf(namespace, kernel.workspace)
  expect(JSON.stringify(pod)).not.toMatch(/made-up|MADE_UP/)
  const requests = (await namespace.cluster.read('requests.jsonl')).split('\n').filter(line => line.includes(pod.name))
  expect(requests.join()).toContain('/exec')
  expect(requests.join()).not.toMatch(/made-up|MADE_UP/)
})

test("cells have the image's PATH, the user's name, and the ulimits of a container", async () => {
  const { name } = await podOf(namespace, kernel.workspace)
  const imagePath = (await namespace.kubectl(['exec', name, '--', 'printenv', 'PATH'])).trim()
  expect(await printed('!echo $PATH; ulimit -n; ulimit -c')).toBe(`/kernelbox/home/.local/bin:${imagePath}\n4096\n0`)
  expect(await printed('import getpass, os; print(getpass.getuser(), os.path.expanduser("~"), os.getuid() > 0)')).toBe(
    `${userInfo().username} /kernelbox/home True`,
  )
})

test('the pod log is empty', async () => {
  expect(await printed('print("a frame"); open("/proc/1/fd/1", "w").write("from a cell\\n")')).toBe('a frame')
  expect(await namespace.kubectl(['logs', (await podOf(namespace, kernel.workspace)).name])).toBe('')
})

test('an orphan is reaped', async () => {
  const pid = await printed('!(true & echo $!)')
  expect(pid).toMatch(/^\d+$/)
  await until(async () => expect(await printed(`import os; print(os.path.exists("/proc/${pid}"))`)).toBe('False'))
})

test('an undo puts variables back', async () => {
  await kernel.run('rows = [1]')
  await kernel.run('rows.clear()')
  expect((await kernel.run('rows', { undo: 1 })).value).toBe('[1]')
})

test('a kernel that runs out of memory dies alone, is reported as such, and gets its variables back', async () => {
  const { name } = await podOf(namespace, kernel.workspace)
  const scores = await printed(
    'import os; kept = 7; print(*(int(open(f"/proc/{pid}/oom_score_adj").read()) for pid in (os.getppid(), "self")))',
  )
  const [supervisor, own] = scores.split(' ').map(Number)
  expect(own).toBeGreaterThan(supervisor!)
  expect(await kernel.text('len(b"x" * (600 << 20))')).toMatch(/the kernel ran out of memory \(the limit is 300 MB/)
  expect(await kernel.text('kept')).toMatch(/^\[the interpreter was restarted; restored .*kept.*\]\n7$/)
  expect((await podOf(namespace, kernel.workspace)).name).toBe(name)
})

test('a project has its own environment and git, and its kubeconfig stays on the host', async () => {
  const workspace = writeInto(join(scratchFolder(), 'my $(HOME) shop'), {
    'pyproject.toml': '[project]\nname = "shop"\nversion = "2.1"\n',
    'src/shop/__init__.py': 'import importlib.metadata\nversion = importlib.metadata.version("shop")',
  })
  copyFileSync(namespace.kubeconfig, join(workspace, 'kubeconfig'))
  vi.stubEnv('KUBECONFIG', [join(workspace, 'kubeconfig'), namespace.kubeconfig].join(delimiter))
  onTestFinished(() => void vi.unstubAllEnvs())
  const own = await testKernel({ ...config, workspace, env: { PATH: '/usr/local/bin:/usr/bin:/bin' } })
  expect((await own.run('import os, shop; print(shop.version, os.getcwd())')).stdout).toBe(`2.1 ${workspace}`)
  expect((await own.run('!git init -q && git status --short')).stdout).toBe('?? pyproject.toml\n?? src/')
  writeFileSync(join(workspace, 'note'), 'later')
  expect((await own.run('!cat note; echo mine > kubeconfig')).stdout).toBe('later')
  expect(readFileSync(join(workspace, 'kubeconfig'), 'utf8')).toContain(namespace.token)
})
