import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const VALIDATE = 'import json, sys, nbformat; nbformat.validate(json.load(sys.stdin))'

/** Throws unless the real nbformat accepts the notebook as it is. Its repairs are warnings, so those count too. */
export function validateNotebook(notebook: object): void {
  // nbformat's own command says which Python has it, whether it came from Debian, conda or pip.
  const command = execFileSync('which', ['jupyter-trust'], { encoding: 'utf8' }).trim()
  const python = /^#!\s*(.+)/.exec(readFileSync(command, 'utf8'))![1]!
  execFileSync(python, ['-W', 'error', '-W', 'ignore::DeprecationWarning', '-c', VALIDATE], {
    input: JSON.stringify(notebook),
    stdio: 'pipe',
  })
}
