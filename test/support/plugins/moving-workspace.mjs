// From dsh 0.2.2, the sandbox's workspace follows the working directory.
export const inject = ['sandboxPolicy', 'workingDirectory']

export function apply(ctx) {
  const { resolve } = ctx.sandboxPolicy[Symbol.for('cordis.original')]
  ctx.sandboxPolicy.resolve = function (request = {}) {
    const policy = resolve.call(this, request)
    return request.session ? { ...policy, workspaceRoot: ctx.workingDirectory.get(request.session) } : policy
  }
}
