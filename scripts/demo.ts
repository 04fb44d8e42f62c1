// One conversation through the real dsh, with the packed plugin and a real container. Only the model is scripted.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { styleText } from 'node:util'
import { interruptibly } from '../src/cli/exit.ts'
import { kernelConfigSchema } from '../src/config.ts'
import { sweep } from '../src/core/host.ts'
import { createHost } from '../src/create-host.ts'
import { Engine, listContainers, PROCESS } from '../src/runtime/docker/index.ts'
import { messageOf } from '../src/support/errors.ts'
import { DSH, dshEnv, versionOf } from '../test/support/dsh-command.ts'
import { addPlugin, pack } from '../test/support/install.ts'
import { python, scriptedModel, type Step } from '../test/support/model.ts'

const TASK = 'What is the total revenue in sales.csv, and which region sold most?'
const PATIENCE_MS = 300_000

/** 54,000 rows, far more than dsh's `read` tool returns. */
const SALES = Array.from({ length: 54_000 }, (_, row) => ({
  region: ['north', 'south', 'north', 'west', 'east'][row % 5]!,
  units: 1 + (row % 23),
  price: 20 + (row % 97),
}))

const CELLS = [
  {
    description: "Find the file with dsh's own glob tool, and open it with pandas",
    code: `import pandas as pd
from __dsh__.tools import glob
[path] = (await glob(pattern="*.csv"))["paths"]
sales = pd.read_csv(path)
path, len(sales)`,
  },
  {
    description: 'Sum it, from the variable of the first cell',
    code: `revenue = (sales.units * sales.price).groupby(sales.region).sum()
revenue.to_dict()`,
  },
  { description: 'A busy loop, which its timeout of one second interrupts', code: 'while True: pass', timeoutMs: 1000 },
  { description: 'The variables are still there', code: 'print(revenue.sum(), revenue.idxmax())' },
]

const heading = (line: string) => console.log(`\n${styleText('bold', line)}`)
const quoted = (mark: string, lines: string) => console.log(lines.replace(/^/gm, `  ${styleText('dim', mark)} `))

/** The script reads each result as a model would, in dsh's next request. */
function steps(): Step[] {
  const showLast = (results: string[]) => results.length > 0 && quoted('<', results.at(-1)!)
  const cells = CELLS.map(({ code, ...more }, index): Step => results => {
    showLast(results)
    heading(`Cell ${index + 1}: ${more.description}`)
    quoted('>', code)
    return python(code, more)
  })
  const answer: Step = results => {
    showLast(results)
    const [, total, region] = /<stdout>\n(\d+) (\w+)\n/.exec(results.at(-1)!) ?? []
    return total ? `The total revenue is ${total}, and ${region} sold most.` : 'The last cell gave no figures.'
  }
  return [...cells, answer]
}

async function converse(home: string, workspace: string, signal: AbortSignal) {
  const model = await scriptedModel({ [TASK]: steps() })
  console.log(
    `The model is a script on loopback (${model.url}). dsh ${versionOf()}, the plugin and the container are real.`,
  )
  heading(`$ dsh --profile headless "${TASK}"`)
  const dsh = spawn(DSH, ['--profile', 'headless', TASK], {
    cwd: workspace,
    env: dshEnv(home, model.url),
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: PATIENCE_MS,
  })
  signal.addEventListener('abort', () => dsh.kill())
  try {
    const [answer, [exitCode]] = await Promise.all([text(dsh.stdout), once(dsh, 'exit')])
    return { answer: answer.trim(), exitCode, pid: dsh.pid, results: model.results(TASK) }
  } finally {
    model.close()
  }
}

async function faults({ answer, exitCode, pid, results }: Awaited<ReturnType<typeof converse>>): Promise<string[]> {
  const total = SALES.reduce((sum, { units, price }) => sum + units * price, 0)
  const containers = await listContainers(await Engine.connect(PATIENCE_MS))
  const expected = {
    'dsh did not exit cleanly': exitCode === 0,
    'the busy loop was not interrupted': /InterruptedError.*variables are kept/.test(results[2] ?? ''),
    'the interpreter was restarted': !results.some(result => result.includes('interpreter was restarted')),
    [`the answer lacks the total of ${total}`]: answer.includes(`${total}, and north`),
    'a container outlived dsh': !containers.some(({ own, labels }) => own && labels[PROCESS]?.startsWith(`${pid}:`)),
  }
  return Object.entries(expected).flatMap(([fault, held]) => (held ? [] : [fault]))
}

async function demo(signal: AbortSignal): Promise<number> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'kernelbox-demo-')))
  const [home, workspace] = [join(root, 'home'), join(root, 'workspace')]
  try {
    await mkdir(workspace)
    const rows = [Object.keys(SALES[0]!), ...SALES.map(row => Object.values(row))]
    await writeFile(join(workspace, 'sales.csv'), rows.map(row => `${row.join(',')}\n`).join(''))
    console.log(`Packing the plugin, and adding it to a scratch dsh home in ${home}`)
    await addPlugin(home, 'headless', await pack(root))
    signal.throwIfAborted()
    const outcome = await converse(home, workspace, signal)
    signal.throwIfAborted()
    heading("dsh's answer")
    console.log(`  ${outcome.answer}\n`)
    const found = await faults(outcome)
    if (found.length > 0) throw new Error(found.join('; '))
    console.log('The answer is right, and the container is gone.')
    return 0
  } finally {
    const host = createHost(kernelConfigSchema.parse({ snapshotDir: join(home, 'kernelbox') }))
    await sweep(host, 0).finally(() => rm(root, { recursive: true, force: true }))
  }
}

process.exitCode = await interruptibly(demo).catch(error => {
  console.error(`The demo failed: ${messageOf(error)}`)
  return 1
})
