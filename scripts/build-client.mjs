// Bundles the card as dsh's page loads it: a script that registers a CommonJS factory under the package's name.
import { build } from 'esbuild'

await build({
  entryPoints: ['src/client/index.tsx'],
  outfile: 'dist/client.js',
  bundle: true,
  format: 'cjs',
  platform: 'browser',
  target: 'es2022',
  jsx: 'automatic',
  loader: { '.css': 'text' },
  // The page provides these.
  external: ['react', 'react/jsx-runtime', '@deepseek-ai/dsh-client-ui-primitives'],
  banner: { js: "window.__ModuleLoader__.load({ id: 'dsh-kernelbox', factory(require) {\nconst module = {};" },
  footer: { js: 'return module.exports\n} })' },
  logLevel: 'warning',
})
