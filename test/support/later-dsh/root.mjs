// The tools service of dsh 0.2.3-alpha.2. The profile's root is the native one, or with `LATER_DSH_PTC` a small `run_code`.
import { LaterTools, PROFILE, schemaOf } from './common.mjs'
import { executeToolBatch, ToolExecutionPipeline } from './pipeline.mjs'

const AMBIGUOUS = process.env.LATER_DSH_AMBIGUOUS

export default class RootTools extends LaterTools {
  schemas = undefined
  askingRoot = false
  /** With `LATER_DSH_AMBIGUOUS`, two plugins offer a tool of that name. */
  registrations = {
    get: (name, scope) => {
      if (name !== AMBIGUOUS) return this.view(scope).visible.get(name)
      throw Object.assign(new Error(`${name} has several definitions`), { code: 'INVALID_TOOL_COMPOSITION' })
    },
    getAll: scope =>
      [...this.view(scope).visible.values()].flatMap(tool => (tool.name === AMBIGUOUS ? [tool, tool] : tool)),
  }

  constructor(ctx) {
    super(ctx)
    this.selections.set(PROFILE, { selected: process.env.LATER_DSH_PTC ? this.programRoot() : this.registrations })
  }

  askRoot(question) {
    if (this.askingRoot) throw new Error('a root tool registry must not include or read ctx.tools')
    this.askingRoot = true
    try {
      return question()
    } finally {
      this.askingRoot = false
    }
  }

  setRoot(root) {
    this.askRoot(() => [root.include(this.registrations), root.getAll()])
    const dispose = this.select(root)
    this.ctx.emit('tools/change')
    return dispose
  }

  get(name, scope) {
    return this.askRoot(() => this.selectedFor(scope).get(name, scope))
  }

  getAll(scope) {
    return this.askRoot(() => this.selectedFor(scope).getAll(scope))
  }

  captureStep(agent) {
    const declarations = this.getAll(agent)
    return { agent, declarations, declares: tool => declarations.includes(tool) }
  }

  declared(agent, toolStep) {
    return (toolStep?.declarations ?? this.getAll(agent)).map(schemaOf)
  }

  async execute(batch) {
    const source = {
      get: (name, agent, toolStep) => [this.get(name, agent)].find(tool => toolStep.declares(tool)),
      reject: ({ name, agent, toolStep }) =>
        !this.get(name, agent) &&
        this.registrations.get(name, agent) &&
        `unknown tool "${name}"; tools you can call directly: ${toolStep.declarations.map(tool => tool.name).join(', ')}`,
    }
    return executeToolBatch(batch, new ToolExecutionPipeline(this.ctx, source))
  }

  /** Its programs are Python cells. What matters here is that `ctx.tools` lists nothing but this entry. */
  programRoot() {
    const entry = {
      name: 'run_code',
      description: 'Runs a cell.',
      parameters: { type: 'object' },
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      execute: async (args, { callId, agent, signal, token, toolStep }) => {
        const pipeline = new ToolExecutionPipeline(this.ctx, this.registrations)
        const call = { callId: `${callId}:ptc:1`, rootCallId: callId, name: 'python', arguments: args, parent: token }
        const { exec } = await pipeline.prepare({ ...call, agent, signal, toolStep })
        return (await pipeline.complete(exec, await pipeline.dispatch(exec))).value
      },
    }
    return { get: name => (name === entry.name ? entry : undefined), getAll: () => [entry] }
  }
}
