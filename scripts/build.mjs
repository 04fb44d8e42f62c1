// Compiles without type-checking, so that an install from git needs none of dsh's packages.
import { build } from 'esbuild'

await build({
  entryPoints: ['src/index.ts', 'src/library.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node22',
  packages: 'external',
  logLevel: 'warning',
})
