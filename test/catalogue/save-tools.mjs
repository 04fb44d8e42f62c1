import { writeFileSync } from 'node:fs'

// A dsh plugin that saves the first agent's tools and exits, before any model is asked.
export const inject = ['tools']

export function apply(ctx, { file }) {
  ctx.on('agent/created', ({ agent }) => {
    const withReturns = schema => ({ ...schema, returns: ctx.tools.get(schema.name, agent).output?.schema })
    writeFileSync(file, JSON.stringify(ctx.tools.schemas(agent).map(withReturns)))
    process.exit(0)
  })
}
