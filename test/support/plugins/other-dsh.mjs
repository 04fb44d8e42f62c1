// Gives the running dsh the marks of a later version. The kernelbox row must inject `otherDsh`, to load after it.
export const inject = ['tools', 'systemPrompt']

export function apply(ctx, { unknownTools, sectionOrders }) {
  if (unknownTools) ctx.tools.setExecutor = () => {}
  if (sectionOrders) ctx.systemPrompt.getSectionOrder = name => sectionOrders[name]
  ctx.provide('otherDsh', {})
}
