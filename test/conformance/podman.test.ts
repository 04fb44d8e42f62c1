/** @module-tag root */
import { beforeAll, vi } from 'vitest'
import { startPodman } from '../support/engines.ts'
import { conformance } from './suite.ts'

beforeAll(async () => {
  const podman = await startPodman()
  vi.stubEnv('DOCKER_HOST', podman.host)
  return () => podman.stop()
})

conformance()
