// Bundles the JavaScript kernel, so that it needs nothing from the image but node.
import { mkdir, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import writeFileAtomic from 'write-file-atomic'

const source = fileURLToPath(new URL('../image/javascript', import.meta.url))

async function licenceNotice(packageDir) {
  const { name, version, license } = JSON.parse(await readFile(join(packageDir, 'package.json'), 'utf8'))
  const file = (await readdir(packageDir)).find(entry => /^licen[cs]e/i.test(entry))
  const text = file ? await readFile(join(packageDir, file), 'utf8') : `Licensed under ${license}.`
  return `\n/*! ${name} ${version}\n\n${text.trim().replaceAll('*/', '* /')}\n*/\n`
}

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
  const packageDirs = Object.keys(metafile.inputs).flatMap(
    path => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  )
  const notices = await Promise.all([...new Set(packageDirs)].map(dir => licenceNotice(join(source, dir))))
  await writeFileAtomic(join(source, 'dist', output), outputFiles[0].text + notices.join(''))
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
