/** A tool as its owner describes it. */
export interface ToolSpec {
  name: string
  description: string
  /** The JSON Schema of the arguments object. */
  parameters: unknown
  /** The JSON Schema of what a cell receives, if there is one. */
  returns?: unknown
  /** Set for an MCP tool whose server and own name are known. */
  mcp?: { server: string; tool: string }
}

/** A tool as a kernel binds it. Types are Python source text. */
export interface BoundTool {
  name: string
  /** The description, the parameters' descriptions, and the definitions of the types that the signature names. */
  doc: string
  /** The parameters that Python can name, all keyword-only. */
  parameters: { name: string; type: string; required: boolean }[]
  /** Whether the signature ends in `**kwargs`. */
  open: boolean
  returns: string
  /**
   * Its place under `mcp`: the names that the prompt and `dir()` show, and the server's own spelling,
   * which `getattr` accepts too. A tool with a place leaves the flat `dir()`.
   */
  mcp?: { server: string; tool: string; rawServer: string; rawTool: string }
}

export interface Catalogue {
  tools: BoundTool[]
  /** The signatures as one Python module, for the prompt. */
  block: string
}
