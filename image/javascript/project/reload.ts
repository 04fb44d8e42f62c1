/** Before a cell, loads again the edited modules that variables hold. */
import { loadModule } from '../modules.ts'
import { listOf, note } from '../notes.ts'
import { briefly } from '../traceback.ts'
import { editedFiles, holdersOf, type ProjectModule, retire, staleModules } from './bindings.ts'
import { counts, dropEdited } from './files.ts'

interface Failure {
  /** The count of edits at the attempt. */
  edits: number
  reason: string
  /** Then a new file or package can mend it, with no edit. */
  lacksModule?: boolean
}

const failures = new WeakMap<ProjectModule, Failure>()

function reasonOf(error: unknown): string {
  const place = /\n {4}at (?:.*\()?(?:file:\/\/)?(\/.*?:\d+)/.exec(String(Object(error).stack))?.[1]
  return briefly(error) + (place ? ` (${place})` : '')
}

async function attempt(module: ProjectModule): Promise<Failure | undefined> {
  // Set first: code that never ends is interrupted once, and does not hold up each later cell.
  const failure: Failure = { edits: counts.edits, reason: 'loading it was interrupted' }
  failures.set(module, failure)
  try {
    await loadModule(module.source)
    return undefined
  } catch (error) {
    return Object.assign(failure, { reason: reasonOf(error), lacksModule: /MODULE_NOT_FOUND/.test(Object(error).code) })
  }
}

async function reload(module: ProjectModule, code: string): Promise<void> {
  const names = [...holdersOf(module).keys()]
  // A module that nothing holds may be a script, and must not run again unasked.
  if (names.length === 0) return retire(module)
  const earlier = failures.get(module)
  const isNew = earlier?.edits !== counts.edits
  const failure = isNew || earlier.lacksModule ? await attempt(module) : earlier
  const words = new Set(code.split(/[^\p{ID_Continue}$]+/u))
  if (!failure || !(isNew || names.some(name => words.has(name.split('.').at(-1)!)))) return
  note(
    `${listOf(editedFiles(module))} changed but does not load, so the old code still runs in ${listOf(names)}: ${failure.reason}`,
  )
}

/** Returns nothing to wait for when no module is stale. */
export function reloadEdited(code: string): Promise<void> | undefined {
  dropEdited()
  const stale = staleModules()
  if (stale.length === 0) return undefined
  return (async () => {
    for (const module of stale) await reload(module, code)
  })()
}
