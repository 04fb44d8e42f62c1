import { noteLoads } from '../modules.ts'
import { tools } from '../tools.ts'
import { indexGlobals, indexModules } from './known.ts'
import { isForgetful, noteLibraryUse, watchOutside } from './outside.ts'
import { rememberOriginal, watchBuiltin } from './patches.ts'
import { rememberSettings } from './settings.ts'

/** Notes how everything is before any cell has run, so that saves can tell what differs. */
export function startTracking(): void {
  const globals = indexGlobals()
  rememberOriginal(globalThis, 'globalThis', globals)
  for (const name of globals) watchBuiltin(Reflect.get(globalThis, name), name)
  for (const name of ['stdout', 'stderr'] as const) watchBuiltin(process[name], `process.${name}`)
  rememberSettings()
  noteLoads({
    before(source) {
      if (!source || !isForgetful(source)) noteLibraryUse()
    },
    after(source, exports) {
      if (!isForgetful(source)) return
      indexModules()
      const module = source.loader === 'import' ? (exports as { default: unknown }).default : exports
      watchBuiltin(module, source.specifier.replace('node:', ''))
    },
  })
  watchOutside()
}

export function rememberTools(): void {
  rememberOriginal(tools, 'tools')
}
