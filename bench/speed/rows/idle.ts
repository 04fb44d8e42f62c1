import { setTimeout as sleep } from 'node:timers/promises'
import { MB } from '../../memory.ts'
import type { Row } from '../lab.ts'

const SETTLE_MS = 1000

export const idle: Row = {
  method: "After one cell: all of the product's container, against ipykernel's process without its client.",
  async measure(lab, report) {
    const [product, peer] = [lab.product(), await lab.ipykernel()]
    await product.time()
    await product.shell.saved()
    await sleep(SETTLE_MS)
    const { anonymousBytes } = await lab.usage(product)
    const peerBytes = await peer.anonymousBytes()
    report.fact('product, anonymous memory', anonymousBytes / MB, 'MB')
    report.fact('ipykernel, anonymous memory', peerBytes / MB, 'MB')
    report.target('product less ipykernel', (anonymousBytes - peerBytes) / MB, 'MB', 'at most', 10)
  },
}
