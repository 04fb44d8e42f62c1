// Tells a pod's keeper that its host is alive. A host that loses power or its network sends no end of file.
import { setTimeout as sleep } from 'node:timers/promises'
import { debugLog } from '../../support/log.ts'
import { ignore } from '../../support/waiting.ts'
import type { Cluster } from './api/client.ts'
import { exec } from './api/exec.ts'

/** After this long without a sign of life, a pod ends by itself. */
export const SILENCE_MS = 120_000
const SIGNS_PER_SILENCE = 8

export interface Lifeline {
  cluster: Cluster
  podName: string
  /** Runs image/pod/lifeline.py. */
  command: string[]
  silenceMs: number
}

/**
 * Until the signal fires. The first sign is not due at once, so a start pays nothing for it. An exec that has ended is
 * opened again, since a cell may have killed its process.
 */
export async function sendSignsOfLife(lifeline: Lifeline, signal: AbortSignal): Promise<void> {
  const { cluster, podName, command, silenceMs } = lifeline
  let open: Awaited<ReturnType<typeof exec>> | undefined
  while (await sleep(silenceMs / SIGNS_PER_SILENCE, true, { signal, ref: false }).catch(ignore)) {
    if (!open) {
      open = await exec(cluster, podName, command, { signal }).catch(debugLog.failure('give a pod a sign of life'))
      open?.channel.resume()
      void open?.exit.then(() => (open = undefined))
    }
    open?.channel.write('.')
  }
  open?.close()
}
