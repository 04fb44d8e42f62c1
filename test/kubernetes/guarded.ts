// Starts pods through the runtime alone, for tests of what a start accepts and refuses.
import type { V1Pod } from '@kubernetes/client-node'
import { onTestFinished } from 'vitest'
import type { KernelConfigInput } from '../../src/config.ts'
import { type Guard, GuardError } from '../../src/runtime/guards/report.ts'
import { ROLE_LABEL } from '../../src/runtime/kubernetes/metadata.ts'
import { rig } from '../runtime/fixture.ts'
import type { TestNamespace } from '../support/cluster.ts'

export function podRig({ config }: TestNamespace, more: KernelConfigInput = {}) {
  const kubernetes = { ...config.kubernetes, requests: { cpus: 0.01, memoryMb: 16 }, ...more.kubernetes }
  const made = rig({ ...config, ...more, kubernetes })
  onTestFinished(() => made.runtime.close?.())
  /** What the check found, whether it let the pod start or not. The pod is gone afterwards. */
  const guards = async (): Promise<Record<string, Guard | undefined>> => {
    let found: readonly Guard[]
    try {
      const sandbox = await made.start()
      await sandbox.kill()
      await sandbox.ended
      found = sandbox.guards ?? []
    } catch (error) {
      if (!(error instanceof GuardError)) throw error
      found = error.guards
    }
    return Object.fromEntries(found.map(guard => [guard.name, guard]))
  }
  return { ...made, guards }
}

export async function podsWithRole(namespace: TestNamespace, role: string): Promise<V1Pod[]> {
  return JSON.parse(await namespace.kubectl(['get', 'pods', `--selector=${ROLE_LABEL}=${role}`, '--output=json'])).items
}
