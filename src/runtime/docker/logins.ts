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
  const docker = [{ path: join(configFolder(env), 'config.json'), subject: "Docker's logins", remedy: REPAIR }]
  const podman = podmanFiles(env).map(path => ({ path, subject: "Podman's logins", remedy: 'Correct that file.' }))
  for (const { path, subject, remedy } of product === 'Podman' ? [...podman, ...docker] : [...docker, ...podman]) {
    const login = existsSync(path) && (await loginIn(await readJson(path, loginKeys, subject, remedy), image))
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

async function loginIn(keys: z.infer<typeof loginKeys>, image: string): Promise<Login | undefined> {
  const repository = repositoryOf(image)
  const registry = repository.split('/')[0]!
  const serveraddress = registry === 'docker.io' ? DOCKER_HUB : registry
  const helper = keys.credHelpers?.[serveraddress] ?? keys.credHelpers?.[registry] ?? keys.credsStore
  const fromHelper = helper && (await askHelper(helper, serveraddress))
  if (fromHelper) return fromHelper
  const [, stored] =
    Object.entries(keys.auths ?? {})
      .filter(([key]) => `${repository}/`.startsWith(`${scopeOf(key)}/`))
      .sort(([a], [b]) => scopeOf(b).length - scopeOf(a).length)[0] ?? []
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
