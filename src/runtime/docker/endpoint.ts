import { createHash } from 'node:crypto'
import { existsSync, lstatSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { RuntimeError } from '../../support/errors.ts'
import { debugLog } from '../../support/log.ts'
import { activeContext, CHOOSE_CONTEXT, configFolder, dockerFolder, readJson } from './client-config.ts'

export interface Tls {
  ca?: Buffer
  cert?: Buffer
  key?: Buffer
  rejectUnauthorized: boolean
}

/** Where an engine may answer. */
export interface Endpoint {
  url: string
  /** How we came to try it. */
  origin: string
  address: { socketPath: string } | { host: string; port: number; tls?: Tls }
}

const contextMeta = z.object({
  Endpoints: z.object({ docker: z.object({ Host: z.string(), SkipTLSVerify: z.boolean().optional() }) }),
})

/** The endpoint that the user chose, in the docker CLI's order. Only without one are the usual sockets tried. */
export async function findEndpoints(env = process.env): Promise<Endpoint[]> {
  if (env.DOCKER_HOST) {
    const secure = env.DOCKER_TLS_VERIFY || env.DOCKER_CERT_PATH || env.DOCKER_TLS
    const tls = secure ? await readTls(env.DOCKER_CERT_PATH || configFolder(env), !!env.DOCKER_TLS_VERIFY) : undefined
    return [parseEndpoint(env.DOCKER_HOST, 'DOCKER_HOST', tls)]
  }
  const context = env.DOCKER_CONTEXT || (await activeContext(env))
  if (context && context !== 'default') return [await contextEndpoint(configFolder(env), context)]
  return usualSockets(env).map(path => parseEndpoint(`unix://${path}`, 'a usual place'))
}

export function usualSockets(env = process.env): string[] {
  const runtimeFolder = env.XDG_RUNTIME_DIR || `/run/user/${process.getuid?.()}`
  return [
    '/var/run/docker.sock',
    join(runtimeFolder, 'docker.sock'),
    join(dockerFolder(env), 'run', 'docker.sock'),
    join(runtimeFolder, 'podman', 'podman.sock'),
    '/run/podman/podman.sock',
    ...virtualMachineSockets(env),
  ]
}

/** Colima's and podman machine's. */
function virtualMachineSockets({ HOME = '/', TMPDIR, COLIMA_HOME, XDG_CONFIG_HOME }: NodeJS.ProcessEnv): string[] {
  const colimaHomes = COLIMA_HOME
    ? [COLIMA_HOME]
    : [join(HOME, '.colima'), join(XDG_CONFIG_HOME || join(HOME, '.config'), 'colima')]
  const podmanTemp = TMPDIR && join(TMPDIR, 'podman')
  return [
    ...colimaHomes.map(folder => join(folder, 'default', 'docker.sock')),
    // In a shared TMPDIR, another user could pose as the engine.
    ...(podmanTemp && isOwnFolder(podmanTemp) ? [join(podmanTemp, 'podman-machine-default-api.sock')] : []),
    join(HOME, '.local/share/containers/podman/machine/podman.sock'),
  ]
}

function isOwnFolder(path: string): boolean {
  return existsSync(path) && lstatSync(path).uid === process.getuid?.()
}

function parseEndpoint(url: string, origin: string, tls?: Tls): Endpoint {
  if (/^unix:\/\/./.test(url)) return { url, origin, address: { socketPath: url.slice('unix://'.length) } }
  const parsed = URL.parse(url.includes('://') ? url : `tcp://${url}`)
  if (parsed?.protocol === 'ssh:') {
    throw new RuntimeError(
      `The engine ${url} (from ${origin}) is reached over ssh, which kernelbox does not speak. Forward its socket ` +
        '(ssh -NL ~/engine.sock:/var/run/docker.sock HOST) and set DOCKER_HOST to that, or use tcp:// with TLS.',
    )
  }
  if (!parsed?.hostname || !['tcp:', 'http:', 'https:'].includes(parsed.protocol)) {
    throw new RuntimeError(`"${url}" (from ${origin}) is no engine address. Use unix:///PATH or tcp://HOST:PORT.`)
  }
  if (parsed.protocol === 'https:') tls ??= { rejectUnauthorized: true }
  return { url, origin, address: { host: parsed.hostname, port: Number(parsed.port) || (tls ? 2376 : 2375), tls } }
}

async function readTls(folder: string, verify: boolean): Promise<Tls> {
  const [ca, cert, key] = await Promise.all(
    ['ca.pem', 'cert.pem', 'key.pem'].map(name =>
      readFile(join(folder, name)).catch(debugLog.failureUnlessMissing('read a TLS file')),
    ),
  )
  return { ca, cert, key, rejectUnauthorized: verify }
}

async function contextEndpoint(folder: string, name: string): Promise<Endpoint> {
  const id = createHash('sha256').update(name).digest('hex')
  const metaPath = join(folder, 'contexts', 'meta', id, 'meta.json')
  const meta = await readJson(metaPath, contextMeta, `The Docker context "${name}"`, CHOOSE_CONTEXT)
  const { Host, SkipTLSVerify } = meta.Endpoints.docker
  const tlsFolder = join(folder, 'contexts', 'tls', id, 'docker')
  const tls = SkipTLSVerify || existsSync(tlsFolder) ? await readTls(tlsFolder, !SkipTLSVerify) : undefined
  return parseEndpoint(Host, `the Docker context "${name}"`, tls)
}
