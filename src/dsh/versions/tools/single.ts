// The tools service up to dsh 0.2.1. It runs single calls, and the prompt's assembly carries the model's tools.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Tools, withSchema } from './types.ts'

export function singleCallTools(ctx: Context): Tools {
  return {
    list: agent => ctx.tools.schemas(agent).map(({ name }) => ctx.tools.get(name, agent)!),
    get: (name, agent) => ctx.tools.get(name, agent),
    isParallel: call => ctx.tools.executionMode(call).kind === 'parallel',
    execute: call => ctx.tools.execute(withSchema(call, ctx.tools.get(call.name, call.agent))),
    showOnly(only) {
      const narrowed = new WeakSet<Agent>()
      // `restrict()` cannot hide a preset's own tools, and would hide the rest from the cells too.
      ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
        const assembly = await next()
        if (!agent) return assembly
        const name = only(agent)
        // Under dsh's own code mode the model has nothing but `run_code`, which must stay.
        const tools = assembly.tools?.filter(tool => tool.name === name) ?? []
        if (tools.length > 0) narrowed.add(agent)
        else narrowed.delete(agent)
        return tools.length > 0 ? { ...assembly, tools } : assembly
      })
      return agent => narrowed.has(agent)
    },
  }
}
