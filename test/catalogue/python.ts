import { execFileSync } from 'node:child_process'
import { expect } from 'vitest'
import { type Catalogue, importLine } from '../../src/languages/python/stubs/index.ts'

/** Has Python run the blocks. Each tool that can be imported by name must be there, with its bound signature. */
export function expectPythonToAgree(catalogues: Catalogue[]) {
  const input = JSON.stringify(catalogues.map(({ block, tools }) => ({ block, imports: tools.map(importLine) })))
  const output = execFileSync('python3', [`${import.meta.dirname}/signatures.py`], { input, maxBuffer: 1 << 28 })
  const seen = JSON.parse(output.toString())
  catalogues.forEach(({ tools, block }, index) => {
    const importable = tools.filter(tool => importLine(tool).startsWith('from '))
    const expected = importable.map(({ name, mcp, parameters, open, returns }) => [
      mcp ? `mcp.${mcp.server}.${mcp.tool}` : name,
      { parameters, open, returns },
    ])
    expect(new Map(Object.entries(seen[index])), block).toEqual(new Map(expected as [string, unknown][]))
    expect(Object.keys(seen[index])).toHaveLength(importable.length)
  })
}
