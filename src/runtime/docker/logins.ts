// What `docker login` and `podman login` have stored.
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { z } from 'zod'
import { messageOf, RuntimeError } from '../../support/errors.ts'
import { configFolder, readJson, REPAIR } from './client-config.ts'
import type { EngineDescription } from './engine.ts'

export interface Login {
  serveraddress: string
  username?: string
  password?: string
  identitytoken?: string
}

const loginKeys = z.object({
  auths: z
    .record(z.string(), z.object({ auth: z.string().optional(), identitytoken: z.string().optional() }))
    .nullish(),
  credsStore: z.string().optional(),
  credHelpers: z.record(z.string(), z.string()).nullish(),
})
const helperAnswer = z.object({ Username: z.string(), Secret: z.string() })

/** The name under which logins to Docker Hub are stored. */
const DOCKER_HUB = 'https://index.docker.io/v1/'
const HUB_PREFIX = /^(index|registry-1)\.(?=docker\.io(\/|$))/
const HELPER_TIMEOUT_MS = 60_000

/** The login for the registry of that image, if there is one. That of the engine's own command comes first. */
export async function loginFor(
  image: string,
  product: EngineDescription['product'],
  env = process.env,
): Promise<Login | undefined> {
  const docker = [{ path: join(configFolder(env), 'config.json'), maker: 'Docker', remedy: REPAIR }]
  const podman = podmanFiles(env).map(path => ({ path, maker: 'Podman', remedy: 'Correct that file.' }))
  for (const { path, maker, remedy } of product === 'Podman' ? [...podman, ...docker] : [...docker, ...podman]) {
    const keys = existsSync(path) && (await readJson(path, loginKeys, `${maker}'s logins`, remedy))
    const login = keys && (await loginIn(keys, image, maker === 'Podman'))
    if (login) return login
  }
  return undefined
}

function podmanFiles({ REGISTRY_AUTH_FILE, XDG_RUNTIME_DIR, XDG_CONFIG_HOME, HOME }: NodeJS.ProcessEnv): string[] {
  const folder = XDG_RUNTIME_DIR ? join(XDG_RUNTIME_DIR, 'containers') : `/run/containers/${process.getuid?.()}`
  return [
    REGISTRY_AUTH_FILE || join(folder, 'auth.json'),
    join(XDG_CONFIG_HOME || join(HOME || '/', '.config'), 'containers', 'auth.json'),
  ]
}

/** With `hasScopes`, a key with a path is for that part of its registry alone. Docker ignores the path. */
async function loginIn(keys: z.infer<typeof loginKeys>, image: string, hasScopes: boolean): Promise<Login | undefined> {
  const repository = repositoryOf(image)
  const registry = repository.split('/')[0]!
  const serveraddress = registry === 'docker.io' ? DOCKER_HUB : registry
  const helper = keys.credHelpers?.[serveraddress] ?? keys.credHelpers?.[registry] ?? keys.credsStore
  const fromHelper = helper && (await askHelper(helper, serveraddress))
  if (fromHelper) return fromHelper
  const auths = Object.entries(keys.auths ?? {}).map(([key, entry]) => ({ scope: scopeOf(key), ...entry }))
  const stored =
    auths
      .filter(({ scope }) => `${repository}/`.startsWith(`${scope}/`))
      .sort((a, b) => b.scope.length - a.scope.length)[0] ??
    auths.find(({ scope }) => !hasScopes && scope.startsWith(`${registry}/`))
  if (!stored?.auth && !stored?.identitytoken) return undefined
  const [username, password] = String(Buffer.from(stored.auth ?? '', 'base64')).split(/:(.*)/s)
  return { serveraddress, username, password, identitytoken: stored.identitytoken }
}

/** With its registry, and without its tag or digest. */
function repositoryOf(image: string): string {
  const name = image.replace(/(:[^/]*|@.*)$/, '')
  return /^([^/]*[.:][^/]*|localhost)\//.test(name) ? name.replace(HUB_PREFIX, '') : `docker.io/${name}`
}

/** What a key of `auths` is for: a registry, or in Podman's files also a part of one. The path of a URL is no such part. */
function scopeOf(key: string): string {
  return key.replace(/^https?:\/\/([^/]*).*|\/(v[12]\/?)?$/, '$1').replace(HUB_PREFIX, '')
}

async function askHelper(name: string, serveraddress: string): Promise<Login | undefined> {
  const program = `docker-credential-${name}`
  const running = promisify(execFile)(program, ['get'], { timeout: HELPER_TIMEOUT_MS })
  // A helper that fails may exit before it reads.
  running.child.stdin?.on('error', () => {}).end(serveraddress)
  const output = await running.catch((error: { stdout?: string }) => {
    if (error.stdout?.includes('credentials not found')) return undefined
    throw new RuntimeError(`${program} gave no login for ${serveraddress}: ${error.stdout?.trim() || messageOf(error)}`)
  })
  if (!output) return undefined
  const { Username: username, Secret: secret } = helperAnswer.parse(JSON.parse(output.stdout))
  return { serveraddress, ...(username === '<token>' ? { identitytoken: secret } : { username, password: secret }) }
}
