import type { BoundTool } from '../../../protocol/frames.ts'
import { isDunder, isKeyword, isNameable } from './python.ts'
import type { ToolSpec } from './types.ts'

export type Place = NonNullable<BoundTool['mcp']>

/**
 * Splits `mcp__<server>__<tool>`, at the first `__` since either part may hold more. A name that dsh had to
 * shorten or clean ends in a hash and no longer tells the tool's own name, so it has no place.
 */
export function mcpPlace(name: string): { server: string; tool: string } | undefined {
  const [, server, tool] = /^mcp__([\w-]{1,32}?)__([\w-]+)$/.exec(name) ?? []
  return server && tool && !/_[0-9a-f]{12}$/.test(name) ? { server, tool } : undefined
}

/** The place under `mcp` of each tool that can have one. */
export function placesOf(specs: ToolSpec[]): Map<ToolSpec, Place> {
  const servers = new Map<string, Map<string, ToolSpec>>()
  for (const spec of specs) {
    if (!spec.mcp || isDunder(spec.mcp.server) || isDunder(spec.mcp.tool)) continue
    const tools = servers.get(spec.mcp.server) ?? new Map<string, ToolSpec>()
    if (!tools.has(spec.mcp.tool)) tools.set(spec.mcp.tool, spec)
    servers.set(spec.mcp.server, tools)
  }
  const places = new Map<ToolSpec, Place>()
  const serverName = speller(servers.keys())
  for (const [rawServer, tools] of servers) {
    const toolName = speller(tools.keys())
    for (const [rawTool, spec] of tools) {
      places.set(spec, { server: serverName(rawServer), tool: toolName(rawTool), rawServer, rawTool })
    }
  }
  return places
}

/** Gives a name its Python spelling, unless a sibling has the same one. */
function speller(siblings: Iterable<string>): (raw: string) => string {
  const spell = (raw: string): string => (isKeyword(raw) ? `${raw}_` : raw.replaceAll('-', '_'))
  const bySpelling = Map.groupBy(siblings, spell)
  return raw => (isNameable(spell(raw)) && bySpelling.get(spell(raw))?.length === 1 ? spell(raw) : raw)
}
