import { afterAll, beforeAll, beforeEach, describe, expect } from 'vitest'
import type { Kernel, KernelOptions } from '../../src/library.ts'
import { startPodman, type TestEngine } from '../support/engines.ts'
import { givenEngine, rootless } from '../support/given-engine.ts'
import { testKernel } from '../support/kernel.ts'
import { useEnv } from './fixture.ts'

const HELPERS = `
import errno, getpass, json, os, subprocess, tempfile
from pathlib import Path
def sh(command): return subprocess.run(command, shell=True, capture_output=True, text=True).stdout.strip()
def attempt(action):
    try: action()
    except OSError as error: return errno.errorcode[error.errno]
    return 'done'
def write(path): return attempt(lambda: Path(path).write_text('written'))
`

/** The value of a Python expression, which may use the helpers above. */
export async function value(kernel: Kernel, expression: string) {
  const result = await kernel.run(`${HELPERS}\nprint(json.dumps(${expression}))`)
  expect(result.status, result.text).toBe('ok')
  return JSON.parse(result.stdout)
}

interface Place {
  name: 'Docker' | 'Podman' | 'gVisor'
  rootless: boolean
  open: typeof testKernel
}

const givenProduct = givenEngine?.startsWith('podman') ? 'Podman' : 'Docker'

/** A file that calls this at its top level also runs on the newer engines, as an ordinary user, but for the tag `root`. */
export function onEachEngine(tests: (place: Place) => void, names: Place['name'][] = ['Docker', 'Podman', 'gVisor']) {
  for (const name of names) {
    const isAtHand = name === givenProduct
    describe(`on ${(isAtHand && givenEngine) || name}`, { tags: isAtHand ? ['each-engine'] : ['root'] }, () => {
      let podman: TestEngine | undefined
      beforeAll(async () => void (podman = name === 'Podman' && !isAtHand ? await startPodman() : undefined))
      afterAll(() => podman?.stop())
      beforeEach(() => podman && useEnv({ DOCKER_HOST: podman.host }))
      const config: KernelOptions = { pythonImpl: 'stdlib', ...(name === 'gVisor' && { ociRuntime: 'runsc' }) }
      tests({ name, rootless, open: options => testKernel({ ...config, ...options }) })
    })
  }
}
