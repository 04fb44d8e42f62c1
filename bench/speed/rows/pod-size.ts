// What one conversation costs a node, the API server and dsh: the figures that size a cluster.
import { readdirSync, readlinkSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { heldBytes, MB } from '../../memory.ts'
import { podRow } from '../pod-lab.ts'
import { podUsage, systemUsage } from '../pod-usage.ts'
import type { Report } from '../report.ts'
import { hostCpuMs } from '../sampling.ts'

const CONVERSATIONS = 20
/** A pod's lifeline opens after 15 s. */
const SETTLE_MS = 20_000
const IDLE_SECONDS = 60

function openSockets(): number {
  const isSocket = (descriptor: string) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`).startsWith('socket:')
    } catch {
      // The listing's own descriptor is closed by now.
      return false
    }
  }
  return readdirSync('/proc/self/fd').filter(isSocket).length
}

function reportRequests(report: Report, label: string, requests: string[], conversations: number): void {
  report.fact(`API requests ${label}`, requests.length / conversations, '')
  for (const [kind, each] of Map.groupBy(requests.toSorted(), request => request)) {
    report.fact(`  ${kind}`, each.length / conversations, '')
  }
}

export const podSize = podRow(
  'Idle conversations after one cell, each with an empty synced workspace. Every figure is for one conversation.',
  async (pods, report) => {
    const { lab, namespace } = pods
    const count = lab.rounds(CONVERSATIONS)
    const host = pods.host({ maxContainers: CONVERSATIONS + 1 })
    let counted = 0
    const newRequests = async () => {
      const all = await pods.requests()
      return all.slice(counted, (counted = all.length))
    }
    const reading = async () => ({
      system: await systemUsage(namespace),
      held: heldBytes(),
      resident: process.memoryUsage.rss(),
      sockets: openSockets(),
    })

    // The first one pays for what a process needs only once.
    const first = pods.product(host)
    await first.time()
    await sleep(SETTLE_MS)
    await newRequests()
    const before = await reading()
    const others = Array.from({ length: count }, () => pods.product(host))
    for (const product of others) await product.time()
    await sleep(SETTLE_MS)
    reportRequests(report, 'for a start', await newRequests(), count)

    const after = await reading()
    const podBefore = await podUsage(namespace, first)
    const seconds = lab.rounds(IDLE_SECONDS)
    const hostBefore = hostCpuMs()
    await sleep(seconds * 1000)
    const hostMs = hostCpuMs() - hostBefore
    const pod = await podUsage(namespace, first)
    reportRequests(report, `in ${seconds} idle s`, await newRequests(), count + 1)
    report.fact('pod, anonymous memory', pod.anonymousBytes / MB, 'MB')
    report.fact(`pod, CPU time in ${seconds} idle s`, pod.cpuMs - podBefore.cpuMs, 'ms')
    await first.run('import pandas\nframe = pandas.DataFrame({"n": range(1000)})')
    // Until the fork that saves the frame has ended.
    await sleep(3000)
    report.fact('pod with pandas, anonymous memory', (await podUsage(namespace, first)).anonymousBytes / MB, 'MB')
    const systemBytes = after.system.anonymousBytes - before.system.anonymousBytes
    report.fact('node and control plane, anonymous memory', systemBytes / count / MB, 'MB')
    report.fact('host, objects and buffers', (after.held - before.held) / count / MB, 'MB')
    report.fact('host, resident memory', (after.resident - before.resident) / count / MB, 'MB')
    report.fact(`host, CPU time in ${seconds} idle s`, hostMs / (count + 1), 'ms')
    report.fact('host, open connections', (after.sockets - before.sockets) / count, '')

    await Promise.all(others.map(product => product[Symbol.asyncDispose]()))
    reportRequests(report, 'for an end', await newRequests(), count)
  },
)
