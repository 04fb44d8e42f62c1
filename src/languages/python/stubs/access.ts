import type { BoundTool } from '../../../protocol/frames.ts'
import { isNameable, quote } from './python.ts'

export const TOOLS_MODULE = '__dsh__.tools'

/** The expression that reaches `path` from `base`. */
export function attribute(base: string, ...path: string[]): string {
  return path.reduce((from, name) => (isNameable(name) ? `${from}.${name}` : `getattr(${from}, ${quote(name)})`), base)
}

/** One line of Python that gets a cell this tool. */
export function importLine(tool: BoundTool): string {
  const modules = tool.mcp ? ['mcp', tool.mcp.server] : []
  const name = tool.mcp?.tool ?? tool.name
  if ([...modules, name].every(isNameable)) return `from ${attribute(TOOLS_MODULE, ...modules)} import ${name}`
  const plain = name.replace(/\W/g, '_')
  const variable = isNameable(plain) ? plain : `tool_${plain}`
  return `import ${TOOLS_MODULE}; ${variable} = ${attribute(TOOLS_MODULE, ...modules, name)}`
}
