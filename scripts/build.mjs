// Compiles without checking the plugin's types, so that an install from git needs none of dsh's packages.
import { rm } from 'node:fs/promises'
import { build } from 'esbuild'

await rm('dist/chunks', { recursive: true, force: true })
await build({
  entryPoints: { index: 'src/index.ts', library: 'src/library.ts', cli: 'src/cli/main.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node22',
  packages: 'external',
  // tsconfig.json maps dsh's packages to their types. At run time they are the host's.
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  logLevel: 'warning',
})
await import('./build-javascript.mjs')
await import('./build-client.mjs')
