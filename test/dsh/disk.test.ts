import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { converse } from '../support/dsh.ts'
import { python } from '../support/model.ts'

test('under diskMb the model reads what is large, and kept answers and records stay within their share', async () => {
  const nested = `from __dsh__.tools import run_kernel_code
for n in range(40): await run_kernel_code(language="python", session="s", code=f"print(('x' * 99 + chr(10)) * 450, {n})")`
  const { home, results } = await converse({
    config: { diskMb: 16 },
    steps: [python('!fallocate -l 20M ~/data'), python('!rm ~/data'), python(nested)],
  })
  expect(results[0]).toContain('set by diskMb. The largest: "/kernelbox/home/data" (2')
  expect(results.slice(1)).toEqual(['(no output)', '(no output)'])
  const state = join(home, 'kernelbox')
  const sizes = globSync(['answers/*', 'records/*/*'], { cwd: state }).map(file => statSync(join(state, file)).size)
  expect(sizes.reduce((sum, size) => sum + size, 0)).toSatisfy(bytes => bytes > 2 ** 20 && bytes <= 2 * 2 ** 20)
  const [ledger] = globSync(join(state, 'ledgers/*'))
  expect(readFileSync(ledger!, 'utf8').match(/^shells\//gm)).toHaveLength(2)
})
