// dsh has no channel for a tool's progress, so a running card asks the host.
import { useEffect, useState } from 'react'
import type { Host } from './host.ts'

const INTERVAL_MS = 1000

/** The progress of the build or pull that a running cell waits for. It is empty at any other time. */
export function useProgress(host: Host, sessionId: string, running: boolean): string {
  const [text, setText] = useState('')

  useEffect(() => {
    if (!running) return
    let wanted = true
    async function follow() {
      // Most cells have ended before the first question.
      await new Promise(resolve => setTimeout(resolve, INTERVAL_MS))
      if (!wanted) return
      // A build takes minutes, and one request that fails must not end its progress.
      const lines = await host.progress(sessionId).catch(() => [])
      setText(lines?.join('\n') ?? '')
      if (lines) void follow()
    }
    void follow()
    return () => void (wanted = false)
  }, [sessionId, running])

  return running ? text : ''
}
