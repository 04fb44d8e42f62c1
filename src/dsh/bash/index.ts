// `bashIn: container`: each call of a shell tool either goes to the container or is refused.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition, ToolExecution } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../../support/errors.ts'
import { policyOf } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { isReloading, mounted } from '../reload.ts'
import { addGuard, followsRoutes, route, routeOthers, wrapServices } from '../versions/shell.ts'
import { asShellWork, startCommand } from './in-container.ts'

const BASH = 'bash'
/** These are `bash` under another name, and have no way into the container. */
const OTHER_SHELLS = new Set(['pwsh', 'terminal_open', 'terminal_send'])

const WHY = 'The kernelbox config has `bashIn: container`, so no command may run on the host.'
const REFUSALS = {
  otherShell: (name: string) => `\`${name}\` runs on the host, and was refused. ${WHY} Use \`bash\` or a cell.`,
  persistent: `this \`bash\` is a terminal on the host, and was refused. ${WHY} Use a cell, or ask the user for a preset with the standard \`bash\`.`,
  noAgent: `this call belongs to no agent, so it has no container. ${WHY}`,
  escalation: `\`sandbox_permissions\` cannot widen what the container allows. ${WHY} Run the command without it, or ask the user to change the sandbox mode or the config.`,
  unknownDsh: `\`bash\` was refused: its commands cannot be sent to the container on this dsh. ${WHY} Run the command from a cell. Updating dsh-kernelbox may mend this.`,
  notChecked: (why: string) => `\`bash\` was refused, because the check of where it runs failed: ${why}`,
  reloading: 'The kernelbox plugin is being reloaded, so the command was not run. Try again.',
}

/** It reads the config at each call, since that of a preset follows the profile's. */
export function routeBash(plugin: PluginInstance): void {
  const { ctx, dsh } = plugin
  /** Nothing for a call that has its route. */
  const refusals = new WeakMap<ToolExecution, string | undefined>()
  /** Each is called when its call has a result. A command that outlives that is a background job. */
  const onResult = new WeakMap<ToolExecution, () => void>()

  async function prepare(call: ToolExecution): Promise<string | undefined> {
    const { name, agent } = call
    if (name !== BASH) return REFUSALS.otherShell(name)
    if (!agent) return REFUSALS.noAgent
    if (plugin.problem) return plugin.problem.message
    const tool = dsh.tools?.get(BASH, agent)
    if (tool && isPersistent(tool)) return REFUSALS.persistent
    if (isEscalation(plugin, agent, call)) return REFUSALS.escalation
    if (!tool || !(await followsRoutes(ctx, tool, call))) return REFUSALS.unknownDsh
    const answered = Promise.withResolvers<void>()
    onResult.set(call, answered.resolve)
    route(call, request => {
      const command = startCommand(plugin, agent, request, call.parent === undefined)
      void answered.promise.then(() => command.detach())
      return asShellWork(command)
    })
    return undefined
  }

  routeOthers(() => (isReloading() ? refuseWhileReloading : undefined))
  if (plugin.config.bashIn === 'container') ctx.inject(['shell', 'shellEnv'], ready => void wrapServices(ready))
  ctx.on(
    'tools/pre-execute',
    (call, next) => {
      if (!governs(plugin, call)) return next()
      return prepare(call)
        .catch(error => REFUSALS.notChecked(messageOf(error)))
        .then(reason => {
          refusals.set(call, reason)
          // Before any approval, so that the user is not asked about a call that cannot run.
          return reason ? { kind: 'deny' as const, reason } : next()
        })
    },
    { prepend: true },
  )
  // Another plugin can overrule the hook above, and a later dsh may not call it. A guard has the last word.
  addGuard(ctx, call => {
    if (!governs(plugin, call)) return undefined
    return refusals.has(call) ? refusals.get(call) : REFUSALS.unknownDsh
  })
  ctx.on('tools/result', call => void onResult.get(call)?.())
}

/** An agent that no mount serves, such as a subagent without the Python tool, is governed by each that sees it. */
function governs(plugin: PluginInstance, { name, agent }: ToolExecution): boolean {
  if ((name !== BASH && !OTHER_SHELLS.has(name)) || plugin.config.bashIn !== 'container') return false
  return plugin.serves(agent) || ![...mounted].some(other => other.serves(agent))
}

/** dsh's persistent shell has the same name, and only the parameter `command`. */
export function isPersistent({ parameters }: ToolDefinition): boolean {
  return Object.keys((parameters as { properties?: object }).properties ?? {}).join() === 'command'
}

function isEscalation({ ctx }: PluginInstance, agent: Agent, call: ToolExecution): boolean {
  const wanted = (call.arguments as { sandbox_permissions?: unknown } | undefined)?.sandbox_permissions
  return wanted !== undefined && wanted !== policyOf(ctx, agent).mode
}

function refuseWhileReloading(): never {
  throw new Error(REFUSALS.reloading)
}
