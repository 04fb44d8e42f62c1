import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import { PYTHON } from './agent.ts'
import type { Pair } from './fixture.ts'

/** A Python that keeps its variables, as a kernel does. */
export function python(sides: Pair, cwd: string): (code: string) => Promise<unknown> {
  const loop = 'import sys, mmap, sqlite3\nfor line in sys.stdin: exec(line); print(flush=True)'
  const child = spawn(PYTHON, ['-c', loop], { cwd, stdio: ['pipe', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill())
  sides.show(child)
  const lines = createInterface(child.stdout)
  return code => {
    child.stdin.write(`${code}\n`)
    return once(lines, 'line')
  }
}
