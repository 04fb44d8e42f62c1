import type { LanguageDescriptor } from '../descriptor.ts'
import { importLine } from './stubs/index.ts'

/** Saved objects may hold the hashes of strings, so this is part of the snapshot format. */
const HASH_SEED = '1801810542'

export const python: LanguageDescriptor = {
  kernelName: 'Python',
  extensions: ['.py'],
  command: () => ({
    options: ['-u'],
    // By the second the kernel knows that the first is not the user's.
    environment: { PYTHONHASHSEED: HASH_SEED, KERNELBOX_HASH_SEED: HASH_SEED },
    entry: 'python',
    remedy: 'Set pythonPath to Python 3.10 or later.',
  }),
  sharesProcess: true,
  // Each costs the supervisor six file descriptors, of which some engines allow 4,096.
  maxConnectedShells: 256,
  cellsWaitForSave: false,
  usageHint: 'Python imports tools from `__dsh__.tools`.',
  toolHint: tool => `Import it: ${importLine(tool)}`,
  nameHints: new Map([['mcp', 'The MCP tools need an import: from __dsh__.tools import mcp']]),
}
