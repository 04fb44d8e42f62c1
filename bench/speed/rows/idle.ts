import { setTimeout as sleep } from 'node:timers/promises'
import { MB } from '../../memory.ts'
import type { Row } from '../lab.ts'

const SETTLE_MS = 1000
const IDLE_SECONDS = 5

export const idle: Row = {
  method: "After one cell: all of the product's container, against ipykernel's process without its client.",
  async measure(lab, report) {
    const [product, peer] = [lab.product(), await lab.ipykernel()]
    await product.time()
    await product.shell.saved()
    await sleep(SETTLE_MS)
    const before = await lab.usage(product)
    await sleep(IDLE_SECONDS * 1000)
    const after = await lab.usage(product)
    const peerBytes = await peer.anonymousBytes()
    report.fact('product, anonymous memory', after.anonymousBytes / MB, 'MB')
    report.fact('ipykernel, anonymous memory', peerBytes / MB, 'MB')
    report.target('product less ipykernel', (after.anonymousBytes - peerBytes) / MB, 'MB', 'at most', 10)
    report.target(`CPU time in ${IDLE_SECONDS} s`, after.cpuMs - before.cpuMs, 'ms', 'under', 1)
  },
}
