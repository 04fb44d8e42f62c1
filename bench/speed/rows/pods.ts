// What it costs to get a pod, and to run a cell in one.
import { setTimeout as sleep } from 'node:timers/promises'
import { podRow } from '../pod-lab.ts'
import { ratio } from '../report.ts'
import { interleave, repeat } from '../sampling.ts'
import { TURN } from './cells.ts'

/** The node needs a moment to clear a pod away, and the next contender must not pay for that. */
const CLEARING_MS = 2000

export const podCold = podRow(
  'From creating a pod to the result of `1+1`, with the image on the node. The floor is a bare pod and one exec.',
  async (pods, report) => {
    const { lab } = pods
    const host = pods.host()
    const alone = (start: () => Promise<number>) => () =>
      start().finally(() => lab.clear().then(() => sleep(CLEARING_MS)))
    report.times({
      "a process's first, with the client and the probe pods": [await alone(() => pods.product(host).time())()],
    })
    const times = await interleave(lab.rounds(9), {
      product: alone(() => pods.product(host).time()),
      floor: alone(async () => (await pods.floor(host)).start()),
    })
    report.times(times)
    report.fact('product / floor', ratio(times.product, times.floor), 'times')
  },
)

export const podWarm = podRow(
  '`1+1` in a pod, timed on the host. The floor echoes over exec, through the same API server and relay.',
  async (pods, report) => {
    const [onClaim, withCopy, floor] = [await pods.productOnClaim(), pods.product(pods.host()), await pods.floor()]
    await floor.start()
    const contenders = {
      'workspace on a claim': () => repeat(TURN, () => onClaim.time()),
      'empty workspace, synced': () => repeat(TURN, () => withCopy.time()),
      floor: () => repeat(TURN, () => floor.time()),
    }
    await interleave(1, contenders)
    const times = await interleave(pods.lab.rounds(16), contenders)
    report.times(times)
    report.fact('on a claim / floor', ratio(times['workspace on a claim'], times.floor), 'times')
    report.fact('synced / floor', ratio(times['empty workspace, synced'], times.floor), 'times')
  },
)
