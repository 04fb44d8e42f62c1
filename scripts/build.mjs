// Compiles without checking the plugin's types, so that an install from git needs none of dsh's packages.
import { execFileSync } from 'node:child_process'
import { cp, rm } from 'node:fs/promises'
import { build } from 'esbuild'

await rm('dist/chunks', { recursive: true, force: true })
await build({
  entryPoints: { index: 'src/index.ts', library: 'src/library.ts', cli: 'src/cli/main.ts', probe: 'src/dsh/probe.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node22',
  packages: 'external',
  alias: { dockerode: '#dockerode' },
  external: ['#dockerode'],
  // tsconfig.json maps dsh's packages to their types. At run time they are the host's.
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  logLevel: 'warning',
})
await cp('src/cli/guest', 'dist/guest', { recursive: true })
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.library.json'], { stdio: 'inherit' })
await import('./build-dockerode.mjs')
await import('./build-javascript.mjs')
await import('./build-client.mjs')
