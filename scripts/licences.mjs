// The licences of the packages that esbuild put into a bundle, as comments for its end.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'

async function licenceNotice(packageDir) {
  const { name, version, license } = JSON.parse(await readFile(join(packageDir, 'package.json'), 'utf8'))
  const file = (await readdir(packageDir)).find(entry => /^licen[cs]e/i.test(entry))
  const text = file ? await readFile(join(packageDir, file), 'utf8') : `Licensed under ${license}.`
  return `\n/*! ${name} ${version}\n\n${text.trim().replaceAll('*/', '* /')}\n*/\n`
}

export async function licenceNotices(metafile, workingDir) {
  const packageDirs = Object.keys(metafile.inputs).flatMap(
    path => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  )
  const notices = await Promise.all([...new Set(packageDirs)].map(dir => licenceNotice(join(workingDir, dir))))
  return notices.join('')
}
