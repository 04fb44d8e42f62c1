import { Annotator } from './annotations.ts'
import { bind, ownerOf } from './bind.ts'
import { blockOf } from './block.ts'
import { Classes } from './classes.ts'
import { type Place, placesOf } from './mcp.ts'
import { compareText } from './python.ts'
import type { Catalogue, ToolSpec } from './types.ts'

export { importLine } from './access.ts'
export { mcpPlace } from './mcp.ts'
export type { Catalogue, ToolSpec } from './types.ts'

/** Describes tools, whose names are unique, in Python's terms. The order of `specs` makes no difference. */
export function buildCatalogue(specs: ToolSpec[]): Catalogue {
  // Native tools name their classes first, so that an MCP server that comes or goes does not rename them.
  const sorted = specs
    .filter(spec => spec.name !== 'mcp')
    .sort((a, b) => Number(Boolean(a.mcp)) - Number(Boolean(b.mcp)) || compareText(a.name, b.name))
  const places = placesOf(sorted)
  const classes = new Classes(sorted.map(spec => places.get(spec)?.tool ?? spec.name))
  const stems = resultStems(sorted, places)
  const bindings = sorted.map(spec => bind(spec, places.get(spec), stems.get(spec)!, classes))
  return { tools: bindings.map(({ tool }) => tool), block: blockOf(bindings, classes) }
}

/** Tools with the same result share its class, which is named by the words that all of their names have, if any. */
function resultStems(specs: ToolSpec[], places: Map<ToolSpec, Place>): Map<ToolSpec, string> {
  const trial = new Classes([])
  const groups = Map.groupBy(specs, ({ returns, mcp }) =>
    JSON.stringify([mcp?.server, new Annotator(trial, returns, '').annotate(returns, 'Result').text]),
  )
  const stems = new Map<ToolSpec, string>()
  for (const group of groups.values()) {
    const names = group.map(spec => ownerOf(spec, places.get(spec)).split(/(?=[A-Z])/))
    const stem = names[0]!.filter(word => names.every(name => name.includes(word))).join('')
    for (const spec of group) stems.set(spec, stem)
  }
  return stems
}
