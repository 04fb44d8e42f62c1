// Bundles the card as dsh's page loads it: a script that registers a CommonJS factory under the package's name.
import { appendFile } from 'node:fs/promises'
import { build } from 'esbuild'
import { licenceNotices } from './licences.mjs'

const outfile = 'dist/client.js'
const { metafile } = await build({
  entryPoints: ['src/client/index.tsx'],
  outfile,
  bundle: true,
  // Names stay, for a stack trace in the browser's console.
  minifyWhitespace: true,
  metafile: true,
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
await appendFile(outfile, await licenceNotices(metafile, '.'))
