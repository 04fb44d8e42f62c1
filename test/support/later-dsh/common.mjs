// What both later services have in common. Registrations, restrictions and guards are the real dsh's.
import { scopeChainOf, scopeOf } from '@deepseek-ai/dsh-scope'
import { ToolRuntime } from '@deepseek-ai/dsh-tools'
import { isCalledByPlugin } from '../plugins/called-by-plugin.mjs'
import { STEP } from './pipeline.mjs'

export const PROFILE = {}

export const schemaOf = ({ name, description, parameters }) => ({ name, description, parameters })

/** Subclasses have `captureStep(agent)`, `declared(agent, step)` and `execute(batch)`. */
export class LaterTools extends ToolRuntime {
  executionMode = undefined
  selections = new WeakMap()
  steps = new WeakMap()

  constructor(ctx) {
    super(ctx)
    hideRoot(ctx.root)
    this.takeToolsOutOfAssembly(ctx.systemPrompt[Symbol.for('cordis.original')])
  }

  /** Sets the executor or root of the caller's scope. Once it is unloaded, that scope has no tools at all. */
  select(selected) {
    const key = scopeOf(this.ctx) ?? PROFILE
    if (this.selections.get(key)?.selected) throw new Error('this scope has chosen its tools already')
    const selection = { selected }
    this.selections.set(key, selection)
    return this.ctx.effect(() => () => (selection.selected = undefined))
  }

  selectedFor(scope) {
    const { selected } = [...scopeChainOf(scope), PROFILE].map(key => this.selections.get(key)).find(Boolean)
    if (!selected) throw new Error('the selected executor or root is unavailable')
    return selected
  }

  wireSchemas() {
    return { schemas: [], knownNames: [] }
  }

  takeToolsOutOfAssembly(systemPrompt) {
    const tools = this
    const { assemble } = systemPrompt
    systemPrompt.assemble = async function (context = {}) {
      const step = context.agent && tools.captureStep(context.agent)
      if (step) tools.steps.set(context.agent, step)
      const declared = tools.declared(context.agent, step)
      return { ...(await assemble.call(this, { ...context, [STEP]: step })), tools: declared }
    }
  }

  /** For the agent loop, which `preload.cjs` redirects here. */
  async runStep(agent, turn, step, calls, signal, acceptContext) {
    const batch = await this.execute({ calls, signal, agent, log: { turn, step }, [STEP]: this.steps.get(agent) })
    batch.additionalContexts.forEach(context => acceptContext(context))
    return batch
  }
}

/** The rest of dsh 0.2.1 still needs `ctx.root`. */
function hideRoot(root) {
  Object.defineProperty(root, Symbol.for('cordis.root'), { value: root })
  Object.defineProperty(root, 'root', {
    get() {
      if (isCalledByPlugin()) throw new Error('cannot get property "root" without inject')
      return root
    },
  })
}
