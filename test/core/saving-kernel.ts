// A stand-in for a kernel that has values, saves only its changes, and restores and undoes as docs/protocol.md says.
import type { Part, Request } from '../../src/protocol/frames.ts'
import { sha256 } from '../../src/snapshots/manifest.ts'
import type { FakeCell, FakeSandbox } from './fake-sandbox.ts'
import { settle, type World } from './world.ts'

/** A longer value goes in a chunk. */
const MAX_INLINE_CHARS = 10_000

interface Namespace {
  values: Map<string, string>
  /** As of the snapshot `base`. */
  saved: Map<string, string>
  base?: number
}

/**
 * Its statements, between semicolons, are `x = text`, `x = text * 100`, `del x`, `crash`, and `nosave`. The value `lock`
 * cannot be saved. Each cell prints all values, cut short, as JSON.
 */
export function useSavingKernel(world: World): void {
  const namespaces = new Map<string, Namespace>()
  world.kernel = (cell, sandbox) => {
    const namespace = namespaces.get(cell.shell) ?? { values: new Map(), saved: new Map() }
    namespaces.set(cell.shell, namespace)
    if (cell.job.type === 'restore') void restore(cell, cell.job, sandbox, namespace)
    else void run(cell, cell.job, sandbox, namespace)
  }
}

async function run(cell: FakeCell, job: Request<'run'>, sandbox: FakeSandbox, namespace: Namespace): Promise<void> {
  const { values } = namespace
  const statements = job.code.split('; ')
  for (const statement of statements) {
    const [, name, text, times = 1] = /^(\w+) = (\w+)(?: \* (\d+))?$/.exec(statement) ?? []
    if (name) values.set(name, text!.repeat(Number(times)))
    if (statement.startsWith('del ')) values.delete(statement.slice('del '.length))
    if (statement === 'crash') return sandbox.killKernel()()
  }
  cell.print(
    JSON.stringify(Object.fromEntries([...values].slice(0, 20).map(([name, text]) => [name, text.slice(0, 4)]))),
  )
  cell.send({ type: 'done', outcome: 'ok', names: [...values.keys()] })
  const { shell, count } = cell
  if (statements.includes('nosave')) sandbox.send({ type: 'unsaved', shell, count, reason: 'it was told not to' })
  else if (count > 0) await save(cell, sandbox, namespace, job.saveAll ? undefined : namespace.base)
}

async function save({ shell, count }: FakeCell, sandbox: FakeSandbox, namespace: Namespace, base?: number) {
  const { values, saved } = namespace
  const changed = [...values].filter(([name, text]) => text !== 'lock' && (!base || saved.get(name) !== text))
  const large = changed.map(([, text]) => text).filter(text => text.length > MAX_INLINE_CHARS)
  const parts = changed.map(([name, text]): Part => {
    const isLarge = text.length > MAX_INLINE_CHARS
    return { names: [name], data: isLarge ? '' : text, chunks: isLarge ? [sha256(text)] : [] }
  })
  const removed = [...saved.keys()].filter(name => !values.has(name))
  const skipped = [...values].flatMap(([name, text]) => (text === 'lock' ? { name, reason: 'it is a lock' } : []))
  Object.assign(namespace, { saved: new Map(values), base: count })
  const transfer = large.length > 0 ? `${shell}-${count}` : undefined
  if (transfer) {
    sandbox.send({ type: 'offer', transfer, shell, count })
    for (const text of large) sandbox.sendChunk(transfer, Buffer.from(text))
    const answers = () => sandbox.received.filter(frame => 'transfer' in frame && frame.transfer === transfer)
    while (sandbox.running && answers().length <= large.length && answers().at(-1)?.type !== 'drop') await settle()
  }
  const history = { names: [`#In[${count}]`], data: '', chunks: [] }
  sandbox.send({
    type: 'snapshot',
    transfer,
    shell,
    count,
    base,
    head: 'h',
    parts: [...parts, history],
    removed,
    skipped,
  })
}

async function restore(cell: FakeCell, job: Request<'restore'>, sandbox: FakeSandbox, namespace: Namespace) {
  const leave = job.undo?.leave ?? []
  const values = new Map([...namespace.values].filter(([name]) => leave.includes(name)))
  const lost = []
  for (const { names, data, chunks } of job.parts) {
    const name = names[0]!
    if (name.startsWith('#') || leave.includes(name)) continue
    const text = chunks[0] ? await fetchChunk(cell, sandbox, chunks[0]) : data
    if (text === undefined) lost.push({ name, reason: 'its stored copy is damaged' })
    else values.set(name, text)
  }
  Object.assign(namespace, { values, saved: new Map(values), base: job.count })
  cell.send({ type: 'done', outcome: 'ok', names: [...values.keys()], lost })
}

async function fetchChunk(cell: FakeCell, sandbox: FakeSandbox, hash: string): Promise<string | undefined> {
  const answered = sandbox.framesOf('data').length
  cell.send({ type: 'fetch', transfer: 'restore', hash })
  while (sandbox.framesOf('data').length === answered) await settle()
  return sandbox.framesOf('data').at(-1)!.error ? undefined : sandbox.payloads.at(-1)!.toString()
}
