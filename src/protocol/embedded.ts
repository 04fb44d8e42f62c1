/** A file in the `embedded` list of a `reply` frame. It has the fields of an MCP resource, so `blob` is base64. */
export type EmbeddedFile = { uri: string; mimeType?: string } & ({ text: string } | { blob: string })
