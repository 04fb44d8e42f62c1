import type { BoundTool } from '../../../protocol/frames.ts'

/** A tool as its owner describes it. */
export interface ToolSpec {
  name: string
  description: string
  /** The JSON Schema of the arguments object. */
  parameters: unknown
  /** The JSON Schema of what a cell receives, if there is one. */
  returns?: unknown
  /** Leaves the result's type out of the block. The tool's doc still has it. */
  omitsResult?: boolean
  /** Set for an MCP tool whose server and own name are known. */
  mcp?: { server: string; tool: string }
}

export interface Catalogue {
  tools: BoundTool[]
  /** The signatures as one Python module, for the prompt. */
  block: string
}
