// What it costs to get a container, a kernel or a shell.
import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Language } from '../../../src/languages/names.ts'
import { listHomes } from '../../../src/runtime/docker/cleanup.ts'
import { CONVERSATION, listContainers } from '../../../src/runtime/docker/index.ts'
import { storeId } from '../../../src/runtime/labels.ts'
import type { Lab, Row } from '../lab.ts'
import { ratio } from '../report.ts'
import { Floor, Peer } from '../rivals.ts'
import { interleave, median, repeat } from '../sampling.ts'

const THINKING_MS = 2000

export const cold: Row = {
  method: 'From creating a container to the result of `1+1`. ipykernel does not pay for loading jupyter_client.',
  async measure(lab, report) {
    const alone = (start: () => Promise<number>) => () => start().finally(() => lab.clear())
    const times = await interleave(lab.rounds(9), {
      product: alone(() => lab.product().time()),
      ipykernel: alone(() => lab.keep(new Peer(lab.engine)).start(lab.rivalOptions)),
      floor: alone(() => lab.keep(new Floor(lab.engine)).start(lab.rivalOptions)),
    })
    report.times(times)
    report.fact('product / floor', ratio(times.product, times.floor), 'times')
    report.target('ipykernel / product', ratio(times.ipykernel, times.product), 'times', 'at least', 1.5)
  },
}

export const prewarm: Row = {
  method: `The first cell, ${THINKING_MS} ms after warming began; then what conversations that ran no cell leave.`,
  async measure(lab, report) {
    const times = await repeat(lab.rounds(7), async () => {
      const product = lab.product()
      void product.conversation.warm(product.shell)
      await sleep(THINKING_MS)
      return product.time().finally(() => lab.clear())
    })
    report.times({ product: times })
    report.target('first cell', median(times), 'ms', 'under', 20)
    let left = 0
    for (const closeAfterMs of [0, 100, 400, THINKING_MS]) left += await leftByUnused(lab, closeAfterMs)
    report.target('containers, volumes and files left', left, '', 'at most', 0)
  },
}

async function leftByUnused(lab: Lab, closeAfterMs: number): Promise<number> {
  const host = lab.host()
  const { conversation, shell } = lab.product({ host })
  void conversation.warm(shell)
  await sleep(closeAfterMs)
  // As the plugin closes a conversation: without `forget`.
  await conversation.close()
  const containers = (await listContainers(lab.engine)).filter(({ labels }) => labels[CONVERSATION] === conversation.id)
  const volumes = await listHomes(lab.engine, storeId(host.state.path))
  // The folder of the locks is common to all conversations, and stays.
  const files = readdirSync(host.state.path, { recursive: true }).filter(name => name !== 'locks')
  return containers.length + volumes.length + files.length
}

export const shell: Row = {
  method: 'From asking for a new shell in a running container to the result of `1+1`. A JavaScript one is a process.',
  async measure(lab, report) {
    const product = lab.product()
    await product.time()
    const inNew = (language: Language) => async () => {
      const made = product.newShell(language)
      const ms = await product.time('1+1', '2', made)
      await product.conversation.closeShell(made)
      // A close has no answer to wait for, and the next contender must not pay for it.
      await sleep(50)
      return ms
    }
    const times = await interleave(lab.rounds(20), { Python: inNew('python'), JavaScript: inNew('typescript') })
    report.times(times)
    report.target('a Python shell', median(times.Python), 'ms', 'at most', 50)
  },
}
