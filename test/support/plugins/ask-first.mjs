// A policy that wants an approval for every MCP tool, and for reading a file whose name says so.
export const inject = ['tools']

export function apply(ctx) {
  ctx.on('tools/pre-execute', async ({ name, arguments: args }, next) => {
    if (name.startsWith('mcp__')) return { kind: 'ask' }
    return name === 'read' && args.file_path.startsWith('private') ? { kind: 'ask', reason: 'It is private.' } : next()
  })
}
