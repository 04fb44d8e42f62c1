// dsh's own packages. Each is imported apart, so that one which has moved costs a feature and not the whole plugin.
import type * as llm from '@deepseek-ai/dsh-llm'
import type * as scope from '@deepseek-ai/dsh-scope'
import type { PipelineModule } from './tools/pipeline.ts'

export interface Modules {
  version: string
  llm: Partial<typeof llm>
  scope: Partial<typeof scope>
  session: { Session?: { prototype: object }; SESSION_FORMAT_VERSION?: number; KNOWN_SESSION_EVENT_TYPES?: Set<string> }
  pipeline: Partial<PipelineModule>
}

/** `import()`, from a file that can see dsh's packages. */
export type Importer = (name: string, options?: ImportCallOptions) => Promise<object>

export async function loadModules(importer: Importer): Promise<Modules> {
  const load = (name: string, options?: ImportCallOptions) =>
    importer(`@deepseek-ai/${name}`, options).catch(() => ({}))
  const [manifest, llm, scope, session, pipeline] = await Promise.all([
    // All of dsh's packages have dsh's own version.
    load('dsh-session/package.json', { with: { type: 'json' } }) as Promise<{ default?: { version?: string } }>,
    load('dsh-llm'),
    load('dsh-scope'),
    load('dsh-session'),
    load('dsh-tools/pipeline'),
  ])
  return { version: manifest.default?.version ?? 'of unknown version', llm, scope, session, pipeline }
}

export function hasMethods(object: unknown, ...names: string[]): boolean {
  return names.every(name => typeof (object as Record<string, unknown> | undefined)?.[name] === 'function')
}
