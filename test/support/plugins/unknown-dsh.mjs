// Changes parts of the running dsh in ways that no known version has. The kernelbox row must inject `unknownDsh`.
import { isCalledByPlugin } from './called-by-plugin.mjs'

export const inject = ['tools', 'agents', 'subagents', 'attachments']

function breakForPlugin(object, method) {
  const original = object[method]
  object[method] = function (...args) {
    if (isCalledByPlugin()) throw new TypeError(`${method} is not a function`)
    return original.apply(this, args)
  }
}

const classOf = service => Object.getPrototypeOf(service)

const CHANGES = {
  tools: ctx => (ctx.tools.setDispatcher = ctx.tools.setExecutor = () => {}),
  toolList: ctx => breakForPlugin(classOf(ctx.tools), 'schemas'),
  log: ctx => ctx.on('agent/created', ({ agent }) => void breakForPlugin(agent.session, 'snapshotEvents')),
  images: ctx => breakForPlugin(classOf(ctx.attachments), 'saveImage'),
  directory: ctx => breakForPlugin(classOf(ctx.get('workingDirectory')), 'get'),
  // The tool then starts its subagent in a way that the plugin cannot follow.
  subagents: ctx => (ctx.subagents.startActivation = classOf(ctx.subagents).startActivation),
}

export function apply(ctx, { parts }) {
  for (const part of parts) CHANGES[part](ctx)
  ctx.provide('unknownDsh', {})
}
