import { bind } from './bind.ts'
import { blockOf } from './block.ts'
import { Classes } from './classes.ts'
import { placesOf } from './mcp.ts'
import { compareText } from './python.ts'
import type { Catalogue, ToolSpec } from './types.ts'

export { importLine } from './access.ts'
export { mcpPlace } from './mcp.ts'
export type { BoundTool, Catalogue, ToolSpec } from './types.ts'

/** Describes tools, whose names are unique, in Python's terms. The order of `specs` makes no difference. */
export function buildCatalogue(specs: ToolSpec[]): Catalogue {
  // Native tools name their classes first, so that an MCP server that comes or goes does not rename them.
  const sorted = specs
    .filter(spec => spec.name !== 'mcp')
    .sort((a, b) => Number(Boolean(a.mcp)) - Number(Boolean(b.mcp)) || compareText(a.name, b.name))
  const places = placesOf(sorted)
  const classes = new Classes(sorted.map(spec => places.get(spec)?.tool ?? spec.name))
  const bindings = sorted.map(spec => bind(spec, places.get(spec), classes))
  return { tools: bindings.map(({ tool }) => tool), block: blockOf(bindings, classes) }
}
