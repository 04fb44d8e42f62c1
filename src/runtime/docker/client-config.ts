// The `docker` command's own config file: its context, its proxies and its registry logins.
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { z } from 'zod'
import { messageOf, RuntimeError } from '../../support/errors.ts'

export interface Login {
  serveraddress: string
  username?: string
  password?: string
  identitytoken?: string
}

const texts = z.record(z.string(), z.string())
const contextKeys = z.object({ currentContext: z.string().optional() })
const proxyKeys = z.object({ proxies: z.record(z.string(), texts).nullish() })
const loginKeys = z.object({
  auths: z
    .record(z.string(), z.object({ auth: z.string().optional(), identitytoken: z.string().optional() }))
    .nullish(),
  credsStore: z.string().optional(),
  credHelpers: texts.nullish(),
})
const helperAnswer = z.object({ Username: z.string(), Secret: z.string() })

/** The name under which logins to Docker Hub are stored. */
const DOCKER_HUB = 'https://index.docker.io/v1/'
const HELPER_TIMEOUT_MS = 60_000
const REPAIR = 'Correct that file, or set DOCKER_CONFIG to another folder.'

/** `os.homedir()` would throw for a uid with no passwd entry, as in many CI containers. */
export function dockerFolder(env: NodeJS.ProcessEnv): string {
  return join(env.HOME || '/', '.docker')
}

export function configFolder(env: NodeJS.ProcessEnv): string {
  return env.DOCKER_CONFIG || dockerFolder(env)
}

export const CHOOSE_CONTEXT = 'Choose a context with `docker context use`, or set DOCKER_HOST.'

export async function activeContext(env: NodeJS.ProcessEnv): Promise<string | undefined> {
  return (await readConfig(env, contextKeys, 'The active Docker context', CHOOSE_CONTEXT)).currentContext
}

/** The build arguments that name the proxies for the engine at `url`. */
export async function proxyArguments(url: string, env = process.env): Promise<Record<string, string>> {
  const { proxies } = await readConfig(env, proxyKeys, "Docker's proxies", REPAIR)
  const settings = proxies?.[url] ?? proxies?.default ?? {}
  return Object.fromEntries(
    ['http', 'https', 'ftp', 'all', 'no'].flatMap(kind => {
      const value = settings[`${kind}Proxy`]
      return value ? [`${kind}_proxy`, `${kind.toUpperCase()}_PROXY`].map(name => [name, value]) : []
    }),
  )
}

/** What `docker login` stored for the registry of that image, if anything. */
export async function loginFor(image: string, env = process.env): Promise<Login | undefined> {
  const { auths, credsStore, credHelpers } = await readConfig(env, loginKeys, "Docker's logins", REPAIR)
  const serveraddress = registryOf(image)
  const helper = credHelpers?.[serveraddress] ?? credsStore
  const fromHelper = helper && (await askHelper(helper, serveraddress))
  if (fromHelper) return fromHelper
  const stored = Object.entries(auths ?? {}).find(([key]) => hostOf(key) === hostOf(serveraddress))?.[1]
  if (!stored?.auth && !stored?.identitytoken) return undefined
  const [username, password] = String(Buffer.from(stored.auth ?? '', 'base64')).split(/:(.*)/s)
  return { serveraddress, username, password, identitytoken: stored.identitytoken }
}

function registryOf(image: string): string {
  const [, registry] = /^([^/]*[.:][^/]*|localhost)\//.exec(image) ?? []
  return registry === undefined || /^(index\.)?docker\.io$/.test(registry) ? DOCKER_HUB : registry
}

function hostOf(address: string): string {
  return address.replace(/^https?:\/\//, '').split('/')[0]!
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

async function readConfig<T>(env: NodeJS.ProcessEnv, keys: z.ZodType<T>, subject: string, remedy: string): Promise<T> {
  const path = join(configFolder(env), 'config.json')
  return existsSync(path) ? readJson(path, keys, subject, remedy) : keys.parse({})
}

export async function readJson<T>(path: string, schema: z.ZodType<T>, subject: string, remedy: string): Promise<T> {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(await readFile(path)).trim() || '{}'))
  } catch (cause) {
    throw new RuntimeError(`${subject} cannot be read from ${path}: ${messageOf(cause)}. ${remedy}`, { cause })
  }
}
