// Uses dsh's shell as a hook does, and adds a variable with a secret to those that dsh gives to `bash`.
export const inject = ['shell', 'shellEnv']

export function apply(ctx) {
  ctx.shellEnv.register({
    name: 'secret',
    variables: { DSH_MADE_UP: { description: 'A secret' } },
    resolve: () => ({ DSH_MADE_UP: 'made-up' }),
  })
  ctx.on('tools/post-execute', async (call, _result, next) => {
    if (call.name !== 'bash') return next()
    const sandboxPolicy = { mode: 'danger-full-access', workspaceRoot: process.cwd() }
    const spec = ctx.shell.resolve({ command: 'echo "$HOME" > hook.txt', sandboxPolicy })
    await (ctx.shell.run?.(spec) ?? (await ctx.shell.execute(spec)).result())
    return next()
  })
}
