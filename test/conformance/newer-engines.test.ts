/** @module-tag root */
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT, run } from '../support/install.ts'

test.for([
  ['docker-containerd', /^Docker (2[89]|[3-9]\d)\.\S+, rootful, with the containerd store$/m],
  ['docker-rootless', /^Docker (2[89]|[3-9]\d)\.\S+, rootless/m],
  ['podman-rootless', /^Podman [5-9]\.\S+, rootless/m],
] as const)(
  'the conformance and guard suites pass on %s',
  { timeout: 1_200_000 },
  async ([name, engine], { signal }) => {
    const args = [join(ROOT, 'scripts/on-engine.ts'), name, '--reporter=default']
    const { stdout } = await run(process.execPath, args, { signal }).catch((error: Error & { stdout: string }) => {
      throw new Error(`${error.stdout}\n${error.message}`)
    })
    expect(stdout).toMatch(engine)
    for (const suite of [
      'conformance/docker',
      'disk/engines',
      'guards/engines',
      'runtime/hiding',
      'runtime/workspace',
    ]) {
      expect(stdout).toMatch(new RegExp(`✓ .* test/${suite}\\.test\\.ts`))
    }
  },
)
