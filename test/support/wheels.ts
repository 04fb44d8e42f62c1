import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { writeInto } from './files.ts'
import { scratchFolder } from './kernel.ts'

/** The files of a small Python package, with a command that prints its name and version. */
export function distribution(name: string, version: string, tag = 'py3-none-any'): Record<string, string> {
  const info = `${name}-${version}.dist-info`
  const files = {
    [`${name}/__init__.py`]: `version = "${version}"\nANSWER = 42\ndef main(): print("${name}", version)\n`,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`,
    [`${info}/WHEEL`]: `Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: ${tag}\n`,
    [`${info}/entry_points.txt`]: `[console_scripts]\n${name} = ${name}:main\n`,
  }
  return { ...files, [`${info}/RECORD`]: [...Object.keys(files), `${info}/RECORD`].map(path => `${path},,\n`).join('') }
}

/** Writes that package as a wheel, and returns the file's name. */
export function writeWheel(folder: string, name: string, version: string): string {
  const cwd = writeInto(scratchFolder(), distribution(name, version))
  const wheel = `${name}-${version}-py3-none-any.whl`
  execFileSync('python3', ['-m', 'zipfile', '-c', join(folder, wheel), ...readdirSync(cwd)], { cwd })
  return wheel
}
