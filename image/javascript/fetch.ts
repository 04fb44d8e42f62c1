import { createRequire } from 'node:module'

interface Undici {
  EnvHttpProxyAgent: new () => unknown
  setGlobalDispatcher(dispatcher: unknown): void
}

/** Node's `fetch` ignores the variables that name the proxy, which is a container's only way out. */
export function sendFetchThroughProxy(): void {
  if (!process.env.http_proxy) return
  const { fetch: send } = globalThis
  let prepared = false
  globalThis.fetch = function fetch(...request) {
    // At the first call, since loading undici would slow every start.
    if (!prepared) useProxyAgent()
    prepared = true
    return send(...request)
  }
}

function useProxyAgent(): void {
  const { emitWarning } = process
  // It calls itself experimental, which would read as the cell's own output.
  process.emitWarning = () => {}
  try {
    const undici = createRequire(__filename)('undici') as Undici
    undici.setGlobalDispatcher(new undici.EnvHttpProxyAgent())
  } catch {
    // Only Debian's Node comes with the package. Others need NODE_USE_ENV_PROXY, as docs/security.md says.
  } finally {
    process.emitWarning = emitWarning
  }
}
