import { hash } from 'node:crypto'
import type { Value } from './differential-values.ts'

/** A module of the project. What it holds is no variable of any shell. */
export const HOLDER = `import asyncio, threading
held = {}
class Thing:
    def __init__(self): self.items = []
def call_in_thread(name):
    thread = threading.Thread(target=held[name]); thread.start(); thread.join()
async def wait_then(name, work):
    held[name] = asyncio.Event()
    while await held[name].wait():
        held[name].clear(); work()
async def wake(name):
    await asyncio.sleep(0); held[name].set(); await asyncio.sleep(0); await asyncio.sleep(0)
`

/** A way to change a value without naming its variable. `$` is the variable, and `VIA` a name for the route's own use. */
interface Route {
  open: string[]
  /** Gets the line that changes the value behind an expression, and returns cells. */
  use(change: (target: string) => string): string[]
  /** It goes through state that a restart or an undo does not keep, so it is opened again after one. */
  isFleeting?: boolean
}

const through = (open: string, target: string): Route => ({ open: [open], use: change => [change(target)] })
const direct = (use: Route['use']): Route => ({ open: [], use })
const quoted = JSON.stringify

const ROUTES: Route[] = [
  direct(change => [change('$')]),
  through('VIA = $', 'VIA'),
  through('VIA = {"in": [($,)]}', 'VIA["in"][0][0]'),
  through('def VIA(): return $', 'VIA()'),
  through('def VIAinner(): return $\nVIA = [lambda: VIAinner()]', 'VIA[0]()'),
  through('VIA = (lambda held: lambda: held)($)', 'VIA()'),
  through('def VIA(held=$): return held', 'VIA()'),
  through('class VIAKind:\n    @property\n    def it(self): return $\nVIA = VIAKind()', 'VIA.it'),
  through('class VIAKind:\n    def __getitem__(self, _): return $\nVIA = VIAKind()', 'VIA[0]'),
  through('class VIA:\n    held = [$]', 'VIA.held[0]'),
  through('VIA = [$].__getitem__', 'VIA(0)'),
  through('VIA = functools.partial(operator.getitem, [$])', 'VIA(0)'),
  through('VIA = collections.defaultdict(lambda: $)', 'VIA.default_factory()'),
  through('VIAbox = holder.Thing(); VIAbox.items.append($); VIA = weakref.ref(VIAbox)', 'VIA().items[0]'),
  through('holder.VIA = $', 'holder.VIA'),
  through('import builtins; builtins.VIA = lambda: $', 'VIA()'),
  through('VIA = "$"', 'globals()[VIA]'),
  through('def VIA(name): return eval(name)', 'VIA("$")'),
  through('VIA = globals()', 'VIA["$"]'),
  through('import __main__ as VIA', 'VIA.$'),
  { open: ['[$]', 'VIA = max(Out)'], use: change => [change('Out[VIA][0]')] },
  direct(change => ['[$]', 'unrelated = 0', change('_[0]')]),
  direct(change => [`exec(${quoted(change('$'))})`]),
  direct(change => [`%%capture\n${change('$')}`]),
  direct(change => [`%timeit -q -n1 -r1 ${change('$')}`]),
  direct(change => [`try:\n    ${change('$')}\nfinally: raise ValueError`]),
  { ...through('holder.held["VIA"] = $', 'holder.held["VIA"]'), isFleeting: true },
  { ...through('holder.held["VIA"] = lambda: $', 'holder.held["VIA"]()'), isFleeting: true },
  direct(change => [
    `def VIA():\n    ${change('$')}\nholder.held["VIA"] = VIA; del VIA`,
    'unrelated = 1',
    'holder.call_in_thread("VIA")',
  ]),
  direct(change => [
    `def VIA(it=$):\n    ${change('it')}\nholder.held["VIAtask"] = asyncio.create_task(holder.wait_then("VIA", VIA)); del VIA`,
    'unrelated = 2',
    'await holder.wake("VIA"); holder.held.pop("VIAtask").cancel();',
  ]),
]

const UNRELATED = ['unrelated = 3', 'len("a");', 'pass', 'def unrelated(): pass', '1 / 0']

export interface Cell {
  code: string
  /** The variable that it is about. */
  about?: string
}

/** What a shell does between two restarts. */
export interface Round {
  cells: Cell[]
  /** Cells that follow in the disturbed run only, and are then undone. */
  detour: Cell[]
  /** Whether the undo comes after the restart. */
  undoesLate: boolean
}

export interface Program {
  rounds: Round[]
  /** The variables that cannot be saved. */
  lost: string[]
}

/** Whole numbers below a limit, which the seed decides. */
function numbers(seed: number): (limit: number) => number {
  let drawn = 0
  return limit => hash('sha256', `${seed} ${drawn++}`, 'buffer').readUInt32BE() % limit
}

/** Programs that between them have each of these values once. */
export function generate(seed: number, values: Value[], size: { values: number; rounds: number }): Program[] {
  const below = numbers(seed)
  const left = [...values]
  const shuffled = values.map(() => left.splice(below(left.length), 1)[0]!)
  return Array.from({ length: Math.ceil(values.length / size.values) }, (_, index) => {
    const own = shuffled.slice(index * size.values, (index + 1) * size.values)
    return program(`p${index}`, own, size.rounds, below)
  })
}

function program(prefix: string, values: Value[], roundCount: number, below: (limit: number) => number): Program {
  const pick = <T>(items: T[]) => items[below(items.length)]!
  const subjects = values.map((value, index) => {
    const name = `${prefix}v${index}`
    const routes = ['a', 'b'].map(letter => ({ ...pick(ROUTES), name: `${name}_${letter}`, isOpen: false }))
    return { ...value, name, routes }
  })
  type Subject = (typeof subjects)[number]
  const about = ({ name }: Subject, code: string, route = ''): Cell => ({
    code: code.replaceAll('$', name).replaceAll('VIA', route),
    about: name,
  })
  const show = (subject: Subject) => about(subject, `print(${subject.show})`)
  const open = (subject: Subject, route: Subject['routes'][number]) => {
    const cells = route.isOpen ? [] : route.open.map(code => about(subject, code, route.name))
    route.isOpen = true
    return cells
  }
  const change = (subject: Subject, route = pick(subject.routes)): Cell[] => {
    // With a semicolon, so that the value of the line does not go to `Out`.
    const line = `${subject.change.replaceAll('NUMBER', String(1 + below(40)))};`
    const cells = route.use(target => line.replaceAll('$', () => target))
    return [...open(subject, route), ...cells.map(code => about(subject, code, route.name))]
  }
  const rounds = Array.from({ length: roundCount }, (_, index): Round => {
    const cells = index === 0 ? subjects.map(subject => about(subject, subject.make)) : []
    // Some values are changed before any cell has named them since the restart.
    if (index > 0) cells.push(...subjects.filter(() => below(3) > 0).map(show))
    cells.push(...subjects.flatMap(subject => open(subject, pick(subject.routes))))
    for (const subject of subjects) cells.push(...change(subject), ...(below(2) ? [{ code: pick(UNRELATED) }] : []))
    const wereOpen = subjects.flatMap(subject => subject.routes.filter(route => route.isOpen && !route.isFleeting))
    const detour = below(2) ? [pick(subjects), pick(subjects)].flatMap(subject => change(subject)) : []
    if (detour.length > 0 && below(2)) detour.push(about(pick(subjects), 'del $'))
    for (const route of subjects.flatMap(subject => subject.routes)) route.isOpen = wereOpen.includes(route)
    return { cells, detour, undoesLate: below(3) === 0 }
  })
  return {
    rounds: [...rounds, { cells: subjects.map(show), detour: [], undoesLate: false }],
    lost: subjects.filter(subject => subject.isLost).map(subject => subject.name),
  }
}
