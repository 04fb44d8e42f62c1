// Stands in for `@deepseek-ai/dsh-tools/pipeline`. The stages themselves are those of the real dsh 0.2.1.
import { createToolResultMessage } from '@deepseek-ai/dsh-llm'
import { ToolRuntime } from '@deepseek-ai/dsh-tools'

export const HAS_ROOTS = process.env.LATER_DSH === 'root'
/** The field in which a call or a prompt carries the tools of its step. */
export const STEP = HAS_ROOTS ? 'toolStep' : 'toolSet'

export class ToolExecutionPipeline {
  #service
  #source
  #stagesOf = new WeakMap()

  constructor(ctx, source) {
    if (HAS_ROOTS && !source?.get) throw new TypeError('a pipeline needs a source with get()')
    this.#service = ctx.tools[Symbol.for('cordis.original')]
    this.#source = source ?? {}
  }

  #lookUp(input) {
    const args = [input.name, input.agent, input[STEP]]
    return this.#source.get ? this.#source.get(...args) : this.#service.executable(...args)
  }

  executionMode(input) {
    return { kind: this.#lookUp(input)?.isConcurrencySafe?.(input.arguments) === true ? 'parallel' : 'exclusive' }
  }

  async prepare(input) {
    const refusal = this.#source.reject?.(input)
    const stages = Object.assign(Object.create(this.#service), {
      get: () => this.#lookUp(input),
      resolveExecution: () => this.#lookUp(input),
      createExecution() {
        const created = ToolRuntime.prototype.createExecution.call(this, input)
        if (input[STEP]) created.exec[STEP] = input[STEP]
        if (!refusal) return created
        const content = [{ type: 'text', text: `Error: ${refusal}` }]
        return { ...created, kind: 'final-result', result: { isError: true, error: { message: refusal }, content } }
      },
    })
    const prepared = await stages.prepareScheduledExecution(input)
    this.#stagesOf.set(prepared.exec, stages)
    return prepared
  }

  dispatch(exec) {
    return this.#stagesOf.get(exec).dispatchScheduledExecution(exec)
  }

  async complete(exec, { kind, result }) {
    const stages = this.#stagesOf.get(exec)
    if (kind === 'post-result') return stages.finalizeScheduledExecution(exec, result)
    if (kind === 'final-result') return stages.finishScheduledExecution(exec, result)
    throw new Error(`a call cannot be completed from the stage "${kind}"`)
  }
}

/** The real one lets the model's calls overlap. This runs them one by one. */
export async function executeToolBatch(batch, pipeline, maxParallel) {
  if (!HAS_ROOTS && !(maxParallel() >= 1)) throw new RangeError('the limit on parallel calls must be positive')
  const { calls, agent, signal, log } = batch
  const results = []
  for (const { id: callId, name, arguments: raw } of calls) {
    const logged = agent.session.append('tool/call', { ...log, callId, name, arguments: raw })
    const input = { callId, name, arguments: JSON.parse(raw), agent, signal, [STEP]: batch[STEP] }
    const prepared = await pipeline.prepare(input)
    const outcome = prepared.kind === 'dispatch' ? await pipeline.dispatch(prepared.exec) : prepared
    const result = await pipeline.complete(prepared.exec, outcome)
    const { content, isError, error, meta } = result
    const data = { ...log, message: createToolResultMessage({ callId, content, isError }) }
    agent.session.append(
      'tool/result',
      { ...data, ...(error?.info && { error: error.info }), ...(meta !== undefined && { meta }) },
      { surfaceOp: 'append', sourceEventSeqs: [logged.seq] },
    )
    results.push({ callId, result })
  }
  return {
    results,
    additionalContexts: results.flatMap(({ result }) => result.additionalContexts ?? []),
    concluded: results.some(({ result }) => result.concludesTurn),
  }
}
