// The `docker` command's own config file: its context and its proxies.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { messageOf, RuntimeError } from '../../support/errors.ts'

const texts = z.record(z.string(), z.string())
const contextKeys = z.object({ currentContext: z.string().optional() })
const proxyKeys = z.object({ proxies: z.record(z.string(), texts).nullish() })

export const REPAIR = 'Correct that file, or set DOCKER_CONFIG to another folder.'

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
