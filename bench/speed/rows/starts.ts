// What it costs to get a container, a kernel or a shell.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ContainerCreateOptions } from 'dockerode'
import type { Language } from '../../../src/languages/names.ts'
import { listHomes } from '../../../src/runtime/docker/cleanup.ts'
import { CONVERSATION, listContainers } from '../../../src/runtime/docker/index.ts'
import { storeId } from '../../../src/runtime/labels.ts'
import { CODE_FOLDER } from '../../../src/runtime/layout.ts'
import { timeCell } from '../contender.ts'
import type { Lab, Row } from '../lab.ts'
import { ratio } from '../report.ts'
import { Floor } from '../rivals.ts'
import { interleave, median, repeat, type Samples } from '../sampling.ts'

const THINKING_MS = 2000

const FIRST_WORK = `import pandas as pd
sales = pd.DataFrame({"city": ["Oslo", "Lima"] * 500, "units": range(1000)})
int(sales.groupby("city").units.sum().Lima)`

const FIRST_PLOT = `import pandas, matplotlib.pyplot
pandas.Series([3, 1, 2]).plot(title="Units")
matplotlib.pyplot.show()`

export const cold: Row = {
  method:
    'From creating a container to the result of `1+1`, and to that of a next cell. ' +
    'ipykernel does not pay for loading jupyter_client.',
  async measure(lab, report) {
    const rounds = lab.rounds(9)
    const floor = (options: ContainerCreateOptions) => () =>
      lab
        .keep(new Floor(lab.engine, options))
        .start()
        .finally(() => lab.clear())
    const withSecond = { product: [] as Samples, ipykernel: [] as Samples }
    const withPandas = { product: [] as Samples, ipykernel: [] as Samples }
    const start = (name: 'product' | 'ipykernel') => async () => {
      const contender = await lab.contender(name)
      const ms = await contender.start()
      const second = ms + (await timeCell(contender, '2+2', '4'))
      withSecond[name].push(second)
      withPandas[name].push(second + (await timeCell(contender, FIRST_WORK, '250000')))
      await lab.clear()
      return ms
    }
    const { NetworkDisabled, stale } = await describeStart(lab)
    const times = await interleave(rounds, {
      product: start('product'),
      ipykernel: start('ipykernel'),
      "floor, with the peers' options": floor(lab.rivalOptions),
      "floor, with the product's options": floor({ ...lab.rivalOptions, NetworkDisabled }),
    })
    // It takes seconds, so it is never the fastest.
    const sandbox = await repeat(lab.rounds(3), async () =>
      (await lab.contender('llm-sandbox')).start().finally(() => lab.clear()),
    )
    report.times({ ...times, 'llm-sandbox': sandbox })
    for (const [label, { product, ipykernel }] of Object.entries({
      'a second cell': withSecond,
      'a third, with pandas': withPandas,
    })) {
      report.times({ [`product, to ${label}`]: product, [`ipykernel, to ${label}`]: ipykernel })
    }
    report.fact('files edited since the image was built', stale, '')
    const fastest = Math.min(median(times.ipykernel), median(sandbox))
    report.target('fastest peer / product', fastest / median(times.product), 'times', 'at least', 2.5)
  },
}

/** The image has no bytecode for an edited file, so the product starts more slowly than a release would. */
const COUNT_STALE = `from importlib.util import cache_from_source, source_hash
from pathlib import Path
def is_stale(source):
    cached = Path(cache_from_source(source))
    return not cached.exists() or cached.read_bytes()[8:16] != source_hash(source.read_bytes())
sum(map(is_stale, Path("${CODE_FOLDER}").rglob("*.py")))`

async function describeStart(lab: Lab) {
  const product = lab.product()
  const { value } = await product.cell(COUNT_STALE)
  const { Config } = await lab.engine.docker.getContainer(product.containerId).inspect()
  await lab.clear()
  return { NetworkDisabled: (Config as ContainerCreateOptions).NetworkDisabled, stale: Number(value) }
}

export const firstPlot: Row = {
  method:
    'The first cell of a started kernel imports pandas and pyplot, and shows a plot. The product has a new home. ' +
    "ipykernel's second conversation has the home of an earlier one, with its caches.",
  async measure(lab, report) {
    const plot = (name: 'product' | 'ipykernel', home?: string) => async () => {
      const contender = await lab.contender(name, { home })
      await contender.start()
      const { ms, figures } = await contender.cell(FIRST_PLOT)
      assert.equal(figures, 1)
      await lab.clear()
      return ms
    }
    const second = plot('ipykernel', lab.newFolder())
    await second()
    const times = await interleave(lab.rounds(7), {
      product: plot('product'),
      'ipykernel, first conversation': plot('ipykernel'),
      'ipykernel, second conversation': second,
    })
    report.times(times)
    const slower = ratio(times.product, times['ipykernel, second conversation'])
    report.target("product / ipykernel's second conversation", slower, 'times', 'at most', 1)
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
