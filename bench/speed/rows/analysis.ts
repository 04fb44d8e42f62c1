// A whole analysis, as a model writes one. Its cells and the maker of its data are in ../analysis.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { MB } from '../../memory.ts'
import type { Answer, Contender } from '../contender.ts'
import type { Lab, Row } from '../lab.ts'
import type { Product } from '../product.ts'
import { hostCpuMs, interleave, median, timed } from '../sampling.ts'

const source = (name: string) => readFileSync(join(import.meta.dirname, '../analysis', name), 'utf8')
const CELLS = source('cells.ipy')
  .split(/^# %%\r?\n/m)
  .slice(1)
const ORDERS = 1_030_000
/** For llm-sandbox and Kishu, which run once. */
const PATIENCE_MS = 60_000

/** The paths of cgroup v2 and v1. */
const PEAK_BYTES = `int(open(next(filter(os.path.exists,
    ["/sys/fs/cgroup/memory.peak", "/sys/fs/cgroup/memory/memory.max_usage_in_bytes"]))).read())`

/** What each variable holds: all the data of tables and arrays, and what the models predict. */
const CONTENTS = `def contents(value):
    if isinstance(value, (pd.DataFrame, pd.Series)):
        return value.shape, str(value.dtypes), int(pd.util.hash_pandas_object(value).sum())
    if isinstance(value, np.ndarray) and value.dtype != object:
        return value.shape, hash(value.tobytes())
    if hasattr(value, "predict_proba") and not isinstance(value, type):
        return contents(value.predict_proba(X_test.head(1000)))
    return hash(repr(value)) if isinstance(value, (dict, list, str, int, float, pd.Timestamp)) else type(value).__name__
print(sorted((name, contents(value)) for name, value in globals().items() if name[0] != "_" and name not in ("In", "Out")))`

interface Run {
  answers: Answer[]
  ms: number
  cpuMs: number
  peakBytes: number
}

export const analysis: Row = {
  method:
    '40 cells, back to back, that load 100 MB of CSV, clean, join, group, fit and plot it. ' +
    'CPU time is that of the container, until its last save is on disk.',
  async measure(lab, report) {
    const [workspace, home] = [lab.newFolder(), lab.newFolder()]
    const plain = () => lab.product({ workspace, host: lab.host({ snapshot: false }) })
    await plain().run(`${source('make_data.py')}\nwrite(${lab.quick ? ORDERS / 10 : ORDERS})`)
    await lab.clear()
    report.fact('CSV', folderBytes(workspace) / MB, 'MB')

    const runs: Record<string, Run[]> = {}
    const keep = async (name: string, run: Run) => {
      assertSameAnswers(name, run.answers, (runs.ipykernel?.[0] ?? run).answers)
      ;(runs[name] ??= []).push(run)
      await lab.clear()
      return run.ms
    }
    const saves: Saves[] = []
    const times = await interleave(lab.rounds(3), {
      // The home is shared, so only the first round builds matplotlib's list of fonts.
      ipykernel: async () =>
        keep('ipykernel', await analyse(lab, await lab.contender('ipykernel', { workspace, home }))),
      'snapshot: false': async () => keep('snapshot: false', await analyse(lab, plain())),
      async product() {
        const host = lab.host()
        const product = lab.product({ workspace, host })
        const [run, saved] = await analyseAndSave(lab, product, host.state.path)
        if (saves.push(saved) === 1)
          report.fact('a restart, and a check of every variable', await restart(product), 'ms')
        return keep('product', run)
      },
    })
    for (const name of ['llm-sandbox', 'Kishu'] as const) {
      const answers: Answer[] = []
      const ending = await analyseOrGiveUp(lab, await lab.contender(name, { workspace, home }), answers)
      await lab.clear()
      assertSameAnswers(name, answers, runs.ipykernel![0]!.answers)
      if (typeof ending !== 'string') runs[name] = [ending]
      else report.fact(`${name} stopped after ${answers.length} cells (${ending})`, totalMs(answers), 'ms')
    }

    const middle = (name: string, key: Exclude<keyof Run, 'answers'>) => median(runs[name]!.map(run => run[key]))
    for (const name of Object.keys(runs)) {
      report.times({ [name]: runs[name]!.map(run => run.ms) })
      report.fact("  the container's CPU time", middle(name, 'cpuMs'), 'ms')
      report.fact('  its peak memory', middle(name, 'peakBytes') / MB, 'MB')
    }
    report.fact('from the last answer until all is on disk', median(saves.map(each => each.lagMs)), 'ms')
    report.fact("the host's CPU time", median(saves.map(each => each.hostMs)), 'ms')
    report.fact('stored, with the states for undo', median(saves.map(each => each.bytes)) / MB, 'MB')
    report.target('product / ipykernel', median(times.product) / median(times.ipykernel), 'times', 'at most', 1)
    const cpu = middle('product', 'cpuMs') / middle('ipykernel', 'cpuMs')
    report.target('product / ipykernel, CPU time', cpu, 'times', 'at most', 1.2)
  },
}

/** `afterwards` counts towards the CPU time only. */
async function analyse(lab: Lab, contender: Contender, afterwards?: () => Promise<void>, answers: Answer[] = []) {
  await contender.start()
  const before = await lab.usage(contender)
  for (const code of CELLS) answers.push(await contender.cell(code))
  await afterwards?.()
  const cpuMs = (await lab.usage(contender)).cpuMs - before.cpuMs
  return { answers, ms: totalMs(answers), cpuMs, peakBytes: Number((await contender.cell(PEAK_BYTES)).value) }
}

interface Saves {
  lagMs: number
  hostMs: number
  bytes: number
}

async function analyseAndSave(lab: Lab, product: Product, stateFolder: string): Promise<[Run, Saves]> {
  const saves = { lagMs: 0, hostMs: 0, bytes: 0 }
  const before = hostCpuMs()
  const run = await analyse(lab, product, async () => {
    saves.lagMs = await timed(() => product.assertSaved('sales'))
    saves.hostMs = hostCpuMs() - before
    saves.bytes = folderBytes(stateFolder)
  })
  return [run, saves]
}

/** A peer may run out of memory, or take minutes. It then has only `answers`, and why it stopped. */
async function analyseOrGiveUp(lab: Lab, peer: Contender, answers: Answer[]): Promise<Run | string> {
  const patience = sleep(PATIENCE_MS, `${PATIENCE_MS / 1000} s had passed`, { ref: false })
  const attempt = analyse(lab, peer, undefined, answers).catch((error: Error) => error.message.split('\n')[0]!)
  return Promise.race([attempt, patience])
}

function totalMs(answers: Answer[]): number {
  return answers.reduce((sum, answer) => sum + answer.ms, 0)
}

/** Milliseconds until a new container has shown that it has the same variables. */
async function restart(product: Product): Promise<number> {
  const { conversation, shell } = product
  // The check names every variable, which would mend a change that a save had missed. So the undo takes its save back.
  const before = await product.run(CONTENTS)
  await shell.suspend({ kind: 'restart-requested' })
  await conversation.restart({ kind: 'restart-requested' })
  return timed(async () => {
    const after = await product.attempt(CONTENTS, { undo: 1 })
    assert.equal(after.stdout, before.stdout, after.text)
  })
}

/** Each lays out a value in its own way, so blanks do not count. */
function assertSameAnswers(name: string, answers: Answer[], expected: Answer[]): void {
  const essence = ({ value, stdout, figures }: Answer) => ({
    text: (stdout + value).replaceAll(/\s/g, ''),
    ...(name !== 'llm-sandbox' && { figures }),
  })
  for (const [index, answer] of answers.entries()) {
    assert.deepEqual(essence(answer), essence(expected[index]!), `${name} differs in cell ${index + 1}`)
  }
}

function folderBytes(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter(entry => entry.isFile())
  return files.reduce(
    (sum, file) => sum + (statSync(join(file.parentPath, file.name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  )
}
