import type { LanguageDescriptor } from './descriptor.ts'

export const typescript: LanguageDescriptor = {
  kernelName: 'JavaScript',
  extensions: ['.js', '.mjs', '.cjs', '.ts', '.mts'],
  command: ({ nodePath, memoryMb }) => ({
    program: nodePath,
    options: [
      // While V8 optimises a function in the background, a loop in it can miss an interrupt for a billion rounds.
      '--no-concurrent-recompilation',
      // V8 would abort at half of the container's memory, and nothing would say which limit that was.
      ...(memoryMb ? [`--max-old-space-size=${memoryMb}`] : []),
    ],
    entry: 'javascript/dist/kernel.cjs',
    remedy: 'Use an image that has it, or set nodePath to where it is.',
  }),
  sharesProcess: false,
  // Each is a process with about ten threads, which count against `pidsLimit`.
  maxConnectedShells: 8,
  // Node cannot fork, so the kernel itself saves.
  cellsWaitForSave: true,
  usageHint:
    "TypeScript runs on Node with top-level `await`, can import the project's files, and calls `await tools.name(args)`.",
  toolHint: tool => `Call tools[${JSON.stringify(tool.name)}].`,
  nameHints: new Map(),
}
