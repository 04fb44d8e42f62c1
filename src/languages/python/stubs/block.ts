import type { BoundTool } from '../../../protocol/frames.ts'
import { attribute, TOOLS_MODULE } from './access.ts'
import type { Binding } from './bind.ts'
import { type Classes, definitionsOf, dictDisplay, TYPING_NAMES } from './classes.ts'
import { isNameable, pascalCase } from './python.ts'

const ANNOTATION_NAMES = new Set([...TYPING_NAMES, 'bool', 'dict', 'float', 'int', 'list', 'str'])

/** The module for the prompt. Classes come first, so that no function can shadow a name that they need. */
export function blockOf(bindings: Binding[], classes: Classes): string {
  const flat = bindings.filter(({ tool }) => !tool.mcp)
  const grouped = bindings.filter(({ tool }) => tool.mcp)
  // After `def list`, a later `list[str]` is valid only while it is not evaluated.
  const shadows = bindings.some(({ tool }) => ANNOTATION_NAMES.has(tool.mcp?.tool ?? tool.name))
  const sections = [
    [...(shadows ? ['from __future__ import annotations'] : []), `from typing import ${TYPING_NAMES.join(', ')}`],
    definitionsOf(bindings.flatMap(({ uses }) => uses)),
    grouped.length > 0 ? mcpLines(grouped, classes) : [],
    flat.map(binding => functionLine(binding, TOOLS_MODULE, binding.tool.name, [])),
  ]
  return sections
    .filter(lines => lines.length > 0)
    .map(lines => lines.join('\n'))
    .join('\n\n')
}

function mcpLines(bindings: Binding[], classes: Classes): string[] {
  const servers = [...Map.groupBy(bindings, ({ tool }) => tool.mcp!.server)].map(([server, members]) => {
    const name = classes.claim(`${pascalCase(server)}Server`)
    const path = attribute('mcp', server)
    const methods = members.map(member => functionLine(member, path, member.tool.mcp!.tool, [receiverOf(member.tool)]))
    return { lines: protocol(name, methods), member: isNameable(server) ? `${server}: ${name}` : `# ${path}: ${name}` }
  })
  const namespace = classes.claim('Mcp')
  const members = servers.map(({ member }) => member)
  return [...servers.flatMap(({ lines }) => lines), ...protocol(namespace, members), `mcp: ${namespace}`]
}

function protocol(name: string, members: string[]): string[] {
  const body = members.every(line => line.startsWith('#')) ? [...members, '...'] : members
  return [`class ${name}(Protocol):`, ...body.map(line => `  ${line}`)]
}

function receiverOf(tool: BoundTool): string {
  let receiver = 'self'
  while (tool.parameters.some(({ name }) => name === receiver)) receiver += '_'
  return receiver
}

function functionLine({ tool, unnamed, returns }: Binding, owner: string, name: string, receiver: string[]): string {
  const named = tool.parameters.map(each => `${each.name}: ${each.type}${each.required ? '' : ' = ...'}`)
  const parameters = [...(named.length > 0 ? ['*'] : []), ...named, ...(tool.open ? ['**kwargs'] : [])]
  const note = unnamed.length > 0 ? `  # kwargs: ${dictDisplay(unnamed)}` : ''
  return isNameable(name)
    ? `async def ${name}(${[...receiver, ...parameters].join(', ')}) -> ${returns}: ...${note}`
    : `# await ${attribute(owner, name)}(${parameters.join(', ')}) -> ${returns}${note}`
}
