// Turns the real dsh 0.2.1 into a stand-in for the tools service of its successors, which cannot be installed.
// `LATER_DSH` says which: `executor` is 0.2.2 and 0.2.3-alpha.1, and `root` is 0.2.3-alpha.2. The stand-in follows
// packages/core/tools/src/{index,pipeline,batch,step}.ts at commits 00deef78 and 74cf97c2 of deepseek-harness.
const { registerHooks } = require('node:module')
const { join } = require('node:path')
const { pathToFileURL } = require('node:url')

const HERE = pathToFileURL(join(__dirname, '/')).href
const PACKAGES = 'file:///snapshot/node/node_modules/'
const OLD_BATCH = /await executeToolCalls\(this\.loopCtx, turn, step, toolCalls, signal, /

const hooks = {
  resolve(name, context, next) {
    const found = url => ({ url, format: 'module', shortCircuit: true })
    if (name === '@deepseek-ai/dsh-tools/pipeline') return found(`${HERE}pipeline.mjs`)
    const isOurs = context.parentURL?.startsWith(HERE) && name.startsWith('@deepseek-ai/')
    return isOurs ? found(`${PACKAGES}${name}/lib/index.js`) : next(name, context)
  },
  // The agent loop must hand the model's calls to the service as one batch.
  load(url, context, next) {
    const loaded = next(url, context)
    if (!url.endsWith('/dsh-agent-loop/lib/index.js')) return loaded
    const source = Buffer.from(loaded.source).toString()
    if (!OLD_BATCH.test(source)) throw new Error("the stand-in does not know this dsh's agent loop")
    return {
      ...loaded,
      source: source.replace(OLD_BATCH, 'await this.loopCtx.tools.runStep(this, turn, step, toolCalls, signal, '),
    }
  },
}

// The executable adds hooks of its own as it starts, and the last ones added are asked first.
setImmediate(() => registerHooks(hooks))
