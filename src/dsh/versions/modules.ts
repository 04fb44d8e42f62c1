// dsh's own packages. Each is imported apart, so that one which has moved costs a feature and not the whole plugin.
import { createRequire } from 'node:module'
import type * as llm from '@deepseek-ai/dsh-llm'
import type * as scope from '@deepseek-ai/dsh-scope'
import { debugLog } from '../../support/log.ts'
import type { PipelineModule } from './tools/pipeline.ts'

export interface Modules {
  version: string
  llm: Partial<typeof llm>
  scope: Partial<typeof scope>
  session: { Session?: { prototype: object }; SESSION_FORMAT_VERSION?: number; KNOWN_SESSION_EVENT_TYPES?: Set<string> }
  pipeline: Partial<PipelineModule>
}

/** `import()` and `import.meta.resolve()`, from a file that can see dsh's packages. */
export interface Importer {
  load(name: string): Promise<object>
  resolve(name: string): string
}

export async function loadModules(importer: Importer): Promise<Modules> {
  const load = async (name: string) =>
    (await importer.load(`@deepseek-ai/${name}`).catch(debugLog.failure(`import ${name}`))) ?? {}
  const [version, llm, scope, session, pipeline] = await Promise.all([
    readVersion(importer).catch(debugLog.failure("read dsh's version")),
    load('dsh-llm'),
    load('dsh-scope'),
    load('dsh-session'),
    load('dsh-tools/pipeline'),
  ])
  return { version: version ?? 'of unknown version', llm, scope, session, pipeline }
}

/** All of dsh's packages have dsh's own version. Not every build lets its package.json be imported. */
async function readVersion({ resolve }: Importer): Promise<string> {
  const require = createRequire(resolve('@deepseek-ai/dsh-session'))
  const versionIn = async (file: string): Promise<string> => require(file).version
  return versionIn('./package.json').catch(() => versionIn('../package.json'))
}

export function hasMethods(object: unknown, ...names: string[]): boolean {
  return names.every(name => typeof (object as Record<string, unknown> | undefined)?.[name] === 'function')
}
