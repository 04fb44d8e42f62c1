/** @module-tag root */
import { spawn } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer as createHttpServer, type IncomingMessage } from 'node:http'
import { connect, createServer } from 'node:net'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { request } from 'node:https'
import { connect as connectTls } from 'node:tls'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { stringify } from 'yaml'
import { kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { credentialFiles } from '../../src/runtime/kubernetes/api/credentials.ts'
import { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { exec } from '../../src/runtime/kubernetes/api/exec.ts'
import { waitUntilRunning } from '../../src/runtime/kubernetes/wait-until-running.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { scratchFolder } from '../support/kernel.ts'
import { clusterFor, idlePod, kubeconfigOf, serve, useEnv, useKubeconfig, useRelay } from './api-fixture.ts'

const ns = clusterNamespace()
let pod: string

beforeAll(async () => {
  const cluster = await clusterFor(ns, { startupTimeoutMs: 120_000 })
  pod = (await cluster.create('pods', idlePod(cluster))).metadata!.name!
  await waitUntilRunning(cluster, pod)
})

async function find(kubernetes: object = {}, keys: object = {}): Promise<Cluster> {
  return Cluster.connect(
    parseConfig(kernelConfigSchema, { runtime: 'kubernetes', image: 'unused', kubernetes, ...keys }),
  )
}

/** A plain request, a watch and an exec each take their own way to the server. */
async function expectToWork(cluster: Cluster): Promise<void> {
  expect(await cluster.list('pods')).toHaveLength(1)
  await waitUntilRunning(cluster, pod)
  expect(await (await exec(cluster, pod, ['true'])).exit).toEqual({ code: 0 })
}

const failureOfList = async (keys?: object) =>
  (await find({}, keys)).list('pods').catch((error: Error) => error.message)

test('without a kubeconfig or a service account, nothing is tried', async () => {
  useEnv({ KUBECONFIG: undefined, HOME: scratchFolder(), KUBERNETES_SERVICE_HOST: undefined })
  await expect(find()).rejects.toThrow(/No Kubernetes cluster was found.*\.kube\/config.*Set KUBECONFIG/)
  useEnv({ KUBECONFIG: '/no/such/file' })
  await expect(find()).rejects.toThrow('KUBECONFIG names no file that exists (/no/such/file)')
})

test('~/.kube/config works with a BOM, CRLF and relative paths, and its secrets are listed', async () => {
  const home = join(scratchFolder(), 'my home')
  const kube = join(home, '.kube')
  mkdirSync(kube, { recursive: true })
  writeFileSync(join(kube, 'ca.crt'), await ns.cluster.read('ca.crt'))
  writeFileSync(join(home, 'token'), `${ns.token}\r\n`)
  const cluster = { 'certificate-authority-data': undefined, 'certificate-authority': 'ca.crt' }
  const content = await kubeconfigOf(ns, cluster, { tokenFile: '../token' })
  content.users.push({ name: 'other', user: { 'client-key': 'other.key', 'client-certificate': '/other.crt' } })
  writeFileSync(join(kube, 'config'), `\uFEFF${stringify(content).replaceAll('\n', '\r\n')}`)
  useEnv({ KUBECONFIG: undefined, HOME: home })
  await expectToWork(await find())
  const secrets = [join(kube, 'config'), join(home, 'token'), join(kube, 'other.key'), '/other.crt']
  expect(credentialFiles()).toEqual(
    expect.arrayContaining([...secrets, '/var/run/secrets/kubernetes.io/serviceaccount']),
  )
})

test('of several files the first entry counts, and the config chooses the context and the namespace', async () => {
  const folder = scratchFolder()
  const { users, ...rest } = await kubeconfigOf(ns)
  const closesAll = await serve(createServer(socket => socket.destroy()))
  const later = {
    ...(await kubeconfigOf(ns, { server: `https://127.0.0.1:${closesAll}` })),
    users,
    'current-context': 'bare',
    contexts: [{ name: 'bare', context: { cluster: ns.name, user: ns.name } }],
  }
  const files = { empty: '', first: JSON.stringify(rest), later: stringify(later) }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  useEnv({ KUBECONFIG: ['missing', ...Object.keys(files)].map(name => join(folder, name)).join(delimiter) })
  await expectToWork(await find())
  expect((await find({ context: 'bare' })).namespace).toBe('default')
  expect(await (await find({ context: 'bare', namespace: ns.name })).list('pods')).toHaveLength(1)
  await expect(find({ context: 'typo' })).rejects.toThrow(
    `no context "typo". Set \`kubernetes.context\` to one of: ${ns.name}, bare.`,
  )
})

test('a broken kubeconfig is named, and its content is not quoted', async () => {
  const path = useKubeconfig({ users: 'none' })
  await expect(find()).rejects.toThrow(/The kubeconfig .*kubeconfig cannot be read: .*at users/)
  writeFileSync(path, 'users:\n  - token: very-secret: {\n')
  const message = await find().catch((error: Error) => error.message)
  expect(message).toMatch(/cannot be read: .*line 2/)
  expect(message).not.toContain('very-secret')
})

test('a credential plugin runs once, again after a refusal, and its failure is quoted', async () => {
  const folder = scratchFolder()
  const script = `#!/bin/sh\ncd "$FOLDER"; echo >>runs; [ -f token ] || { echo 'Please log in.' >&2; exit 1; }\necho '{"status": {"token": "'$(cat token)'"}}'`
  writeFileSync(join(folder, 'plugin'), script, { mode: 0o755 })
  const user = { exec: { command: './plugin', env: [{ name: 'FOLDER', value: folder }] } }
  useKubeconfig(await kubeconfigOf(ns, {}, user), folder)
  const cluster = await find()
  await expect(cluster.list('pods')).rejects.toThrow(/\(Please log in\)\.\nCheck .* credential plugin/)
  writeFileSync(join(folder, 'token'), 'expired')
  await expect(cluster.list('pods')).rejects.toThrow(/Unauthorized\.\nThe credentials of the context .* Log in again/)
  writeFileSync(join(folder, 'token'), ns.token)
  writeFileSync(join(folder, 'runs'), '')
  await expectToWork(cluster)
  expect(readFileSync(join(folder, 'runs'), 'utf8')).toBe('\n')
})

test('a renewed token is taken up, and a new current context is not', async () => {
  const path = useKubeconfig(await kubeconfigOf(ns, {}, { token: 'expired' }))
  const cluster = await find()
  const renewed = await kubeconfigOf(ns)
  renewed.contexts.push({ name: 'production', context: { cluster: 'none', user: 'none', namespace: 'none' } })
  writeFileSync(path, stringify({ ...renewed, 'current-context': 'production' }))
  await expectToWork(cluster)
  expect(cluster.context).toBe(ns.name)
})

test('everything goes through `proxy-url`', async () => {
  const proxy = createHttpServer().on('connect', (_request, client) => {
    const server = connect(ns.apiPort, '127.0.0.1').on('error', () => client.destroy())
    client.on('close', () => server.destroy()).write('HTTP/1.1 200 OK\r\n\r\n')
    client.pipe(server).pipe(client)
  })
  const closesAll = await serve(createServer(socket => socket.destroy()))
  const cluster = { server: `https://127.0.0.1:${closesAll}`, 'proxy-url': `http://127.0.0.1:${await serve(proxy)}` }
  useKubeconfig(await kubeconfigOf(ns, cluster))
  await expectToWork(await find())
})

test("the server's address may have a path, as behind a gateway", async () => {
  const target = { host: '127.0.0.1', port: ns.apiPort, ca: await ns.cluster.read('ca.crt') }
  const pathOf = ({ url }: IncomingMessage) => /^\/clusters\/one(\/api\/.*)/.exec(url!)?.[1] ?? '/wrong'
  const gateway = createHttpServer((incoming, outgoing) => {
    const passed = request({ ...target, path: pathOf(incoming), headers: incoming.headers }, answer => {
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers))
    })
    outgoing.on('close', () => passed.destroy())
    passed.on('error', () => outgoing.destroy()).end()
  }).on('upgrade', (incoming, client) => {
    const server = connectTls(target).on('error', () => client.destroy())
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`)
    server.write(`GET ${pathOf(incoming)} HTTP/1.1\r\n${headers.join('')}\r\n`)
    client.pipe(server).pipe(client)
  })
  useKubeconfig(await kubeconfigOf(ns, { server: `http://127.0.0.1:${await serve(gateway)}/clusters/one/` }))
  await expectToWork(await find())
})

test('a creation that loses the race for the quota is tried again', async () => {
  // That takes several API servers, so this gives their answer.
  const message = 'Operation cannot be fulfilled on resourcequotas "kernelbox": the object has been modified'
  const methods: unknown[] = []
  const server = createHttpServer((incoming, outgoing) => {
    const loses = methods.push(incoming.method) <= 2
    outgoing.writeHead(loses ? 409 : 201, { 'content-type': 'application/json' })
    outgoing.end(JSON.stringify(loses ? { message } : { metadata: { name: 'made' } }))
  })
  useKubeconfig(await kubeconfigOf(ns, { server: `http://127.0.0.1:${await serve(server)}` }))
  const cluster = await find()
  expect((await cluster.create('pods', idlePod(cluster))).metadata!.name).toBe('made')
  expect(methods).toEqual(['POST', 'POST', 'POST'])
})

test('a failure of TLS, a server that is away and one that never answers each give the cause', async () => {
  for (const wrong of [{ 'certificate-authority-data': undefined }, { 'tls-server-name': 'other.invalid' }]) {
    useKubeconfig(await kubeconfigOf(ns, wrong))
    expect(await failureOfList()).toMatch(
      /TLS with the API server at .* failed \(.+\)\.\nCheck .* certificate authority/s,
    )
    await expect(exec(await find(), pod, ['true'])).rejects.toThrow('TLS with the API server')
  }
  useKubeconfig(await kubeconfigOf(ns, { server: `https://127.0.0.1:${await serve(createServer())}` }))
  expect(await failureOfList({ startupTimeoutMs: 300 })).toContain('cannot be reached (no answer within 300 ms)')
  const relay = await useRelay(ns)
  relay.refusing = true
  const away = /the API server at https:\/\/127.0.0.1:\d+ cannot be reached \(.+\)\.\nCheck that the cluster runs/
  await expect((await find()).get('pods', pod, { wait: true, timeoutMs: 600 })).rejects.toThrow(away)
  const lines: string[] = []
  const onProgress = (line: string) => void (lines.push(line), (relay.refusing = false))
  await (await find()).get('pods', pod, { wait: true, onProgress })
  expect(lines).toEqual([expect.stringMatching(/^Waiting for the API server at /)])
})

test("in a pod, the service account's files are used, and its token is read again", async () => {
  const [folder, home] = [scratchFolder(), scratchFolder()]
  const files = { token: ns.token, namespace: ns.name, 'ca.crt': await ns.cluster.read('ca.crt') }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  // Only this process sees the mounts, which put the files where a pod has them.
  const place = '/var/run/secrets/kubernetes.io/serviceaccount'
  const script = `mount -t tmpfs tmpfs /var/run && mkdir -p ${place} && mount --bind "$0" ${place} && exec "$@"`
  const harness = [process.execPath, join(import.meta.dirname, 'in-cluster-harness.ts')]
  const address = { KUBERNETES_SERVICE_HOST: '127.0.0.1', KUBERNETES_SERVICE_PORT: String(ns.apiPort) }
  const child = spawn('unshare', ['--mount', 'sh', '-c', script, folder, ...harness], {
    env: { PATH: process.env.PATH, HOME: home, ...address },
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  onTestFinished(() => void child.kill())
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]()
  const withToken = async (token: string) => {
    writeFileSync(join(folder, 'token'), token)
    child.stdin.write(`${pod}\n`)
    return JSON.parse((await answers.next()).value) as string
  }
  expect(await withToken(ns.token)).toBe(`${ns.name} 1 0`)
  expect(await withToken('expired')).toContain("The token of this pod's service account is not valid.")
  expect(await withToken((await ns.kubectl(['create', 'token', 'dsh'])).trim())).toBe(`${ns.name} 1 0`)
})
