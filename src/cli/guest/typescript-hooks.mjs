// Lets the image's Node run TypeScript files. From 22.15, it does so with the hooks that cells have.
// An older Node loads this twice: before the script, and in its thread for hooks.
import { readFile } from 'node:fs/promises'
import Module, { createRequire, register } from 'node:module'
import { fileURLToPath } from 'node:url'
import { compileFunction } from 'node:vm'
import { isMainThread } from 'node:worker_threads'

const compiler = process.env.KERNELBOX_TYPESCRIPT

if (Module.registerHooks) createRequire(compiler)('./loader.cjs').installHooks()
else if (isMainThread) register(import.meta.url)

export async function load(url, context, nextLoad) {
  if (!/^file:.*\.m?ts$/.test(url)) return nextLoad(url, context)
  const { stripTypes } = createRequire(compiler)(compiler)
  const text = new TextDecoder().decode(await readFile(new URL(url)))
  try {
    const source = stripTypes(text)
    return { format: url.endsWith('.ts') && isCommonJs(source) ? 'commonjs' : 'module', source, shortCircuit: true }
  } catch (error) {
    // The compiler's own frames would say nothing about the file.
    const message = `${fileURLToPath(url)}: ${error.message}`
    throw Object.assign(new SyntaxError(message), { stack: `SyntaxError: ${message}` })
  }
}

/** Node's own rule for a file of no stated kind: it is a module only if it cannot be CommonJS. */
function isCommonJs(source) {
  try {
    compileFunction(source, ['exports', 'require', 'module', '__filename', '__dirname'])
    return true
  } catch {
    return false
  }
}
