// Bundles the JavaScript kernel, so that it needs nothing from the image but node.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import writeFileAtomic from 'write-file-atomic'
import { licenceNotices } from './licences.mjs'

const source = fileURLToPath(new URL('../image/javascript', import.meta.url))

async function bundle(entry, output) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: source,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    lineLimit: 500,
    legalComments: 'eof',
    format: 'cjs',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node20',
    metafile: true,
    write: false,
    logLevel: 'warning',
  })
  await writeFileAtomic(join(source, 'dist', output), outputFiles[0].text + (await licenceNotices(metafile, source)))
}

await mkdir(join(source, 'dist'), { recursive: true })
// What a first cell may not need is a file of its own, which keeps the start short.
await Promise.all([
  bundle('main.ts', 'kernel.cjs'),
  bundle('interrupt/watcher.ts', 'watcher.cjs'),
  bundle('compile/typescript.ts', 'typescript.cjs'),
  bundle('loader/hooks.ts', 'loader.cjs'),
  bundle('snapshot/scopes.ts', 'scopes.cjs'),
])
