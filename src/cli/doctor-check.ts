import { messageOf } from '../support/errors.ts'

export interface Check {
  name: string
  /** `skipped`: it needs a check that failed, or the config leaves nothing to check. */
  status: 'ok' | 'warning' | 'failed' | 'skipped'
  /** For a failure or a warning, the cause and the remedy. */
  detail: string
}

export type Finding = string | { warning: string } | { skipped: string }

/** What `look` throws is the check's failure. */
export async function runCheck(name: string, signal: AbortSignal, look: () => Promise<Finding>): Promise<Check> {
  try {
    const found = await look()
    if (typeof found === 'string') return { name, status: 'ok', detail: found }
    return 'warning' in found
      ? { name, status: 'warning', detail: found.warning }
      : { name, status: 'skipped', detail: found.skipped }
  } catch (error) {
    signal.throwIfAborted()
    return { name, status: 'failed', detail: messageOf(error) }
  }
}

export function skipped(name: string): Check {
  return { name, status: 'skipped', detail: '' }
}
