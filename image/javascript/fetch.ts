/** Node ignores the variables that name the proxy, which is a container's only way out. */
import { createRequire } from 'node:module'

interface Undici {
  EnvHttpProxyAgent: new () => unknown
  setGlobalDispatcher(dispatcher: unknown): void
}

let pending = false

export function sendFetchThroughProxy(): void {
  if (!process.env.http_proxy) return
  pending = true
  // For the Node processes that cells start. This one has read the variable already.
  process.env.NODE_USE_ENV_PROXY ??= '1'
  const { fetch: send } = globalThis
  globalThis.fetch = function fetch(...request) {
    useProxy()
    return send(...request)
  }
}

/** Called at the first need, since it loads undici, which would slow every start. */
export function useProxy(): void {
  if (!pending) return
  pending = false
  const require = createRequire(__filename)
  const { emitWarning } = process
  // It calls itself experimental, which would read as the cell's own output.
  process.emitWarning = () => {}
  try {
    const { setGlobalProxyFromEnv } = require('node:http') as { setGlobalProxyFromEnv?(): void }
    if (setGlobalProxyFromEnv) return setGlobalProxyFromEnv()
    const undici = require('undici') as Undici
    undici.setGlobalDispatcher(new undici.EnvHttpProxyAgent())
  } catch {
    // Before 24.14, only Debian's Node comes with the package. Others need NODE_USE_ENV_PROXY in the config.
  } finally {
    process.emitWarning = emitWarning
  }
}
