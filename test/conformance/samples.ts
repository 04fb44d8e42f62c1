import type { KernelOptions } from '../../src/library.ts'

/** What a language brings to the conformance suite. Cells that are to be interrupted print `started` first. */
export interface Samples {
  options: KernelOptions
  assign(name: string, expression: string): string
  print(text: string): string
  printError(text: string): string
  /** Prints a, b and c: through the language, through fd 1, and from a child process. */
  printThreeWays: string
  printManyLines: string
  flood: string
  fail: string
  syntaxError: string
  /** Evaluates to the `n` of what the tool `echo` returns for `{ n }`. */
  echo(n: number): string
  /** Evaluates to the sum of 20 overlapping echoes of 0 to 19. */
  echoMany: string
  /** Evaluates to the length of what the tool `large` returns. */
  measureLarge: string
  /** Evaluates to the name and the message of the ToolCallError from the tool `broken`. */
  catchToolError: string
  callNever: string
  /** Once the file `go` exists, calls `echo` from the background, prints how that went and makes the file `went`. */
  callLater: string
  busyLoop: string
  endlessWait: string
  /** Waits for a child whose pid is in the file `child`. */
  childProcess: string
  /** Prints whether that child runs. */
  childIsAlive: string
  unstoppable: string
  /** Appends x to the file `log`, prints `so far`, and exits with code 3. */
  appendAndExit: string
  /** Binds `left` and `right` so that they share a list. */
  share: string
  /** Appends to that list through `left`, and evaluates to its length through `right`. */
  sharedLength: string
  /** Binds `handle` to something that cannot be saved. */
  unsavable: string
  /** Binds a function `double`, a class `Point` and its instance `point`. */
  definitions: { code: string; use: string; value: string }
}

const python = {
  assign: (name: string, expression: string) => `${name} = ${expression}`,
  print: (text: string) => `print(${JSON.stringify(text)})`,
  printError: (text: string) => `import sys; print(${JSON.stringify(text)}, file=sys.stderr)`,
  printThreeWays: 'import os, subprocess\nprint("a"); os.write(1, b"b\\n"); subprocess.run(["echo", "c"]); print("d")',
  printManyLines: 'for i in range(20000): print("line", i)',
  flood: 'while True: print("x" * 1000)',
  fail: 'kept = 1\nraise ValueError("bad value")',
  syntaxError: 'kept = 2\n(',
  echo: (n: number) => `(await __dsh__.tools.echo(n=${n}))["n"]`,
  echoMany: 'import asyncio\nsum(r["n"] for r in await asyncio.gather(*(__dsh__.tools.echo(n=n) for n in range(20))))',
  catchToolError:
    'try: await __dsh__.tools.broken()\nexcept ToolCallError as e: caught = [e.tool_name, str(e)]\ncaught',
  measureLarge: 'len(await __dsh__.tools.large())',
  callNever: 'await __dsh__.tools.never()',
  callLater: `import asyncio, os
async def later():
    while not os.path.exists("go"): await asyncio.sleep(0.01)
    try: await __dsh__.tools.echo(n=-1)
    except ToolCallError: print("refused")
    open("went", "w").close()
task = asyncio.create_task(later())`,
  busyLoop: 'print("started")\nwhile True: pass',
  endlessWait: 'import asyncio\nprint("started")\nawait asyncio.Event().wait()',
  childProcess:
    'import subprocess\nsubprocess.run("echo $$ > child; echo started; exec sleep 999", shell=True)\nprint("ran on")',
  childIsAlive: `import pathlib
stat = pathlib.Path(f"/proc/{open('child').read().strip()}/stat")
print("alive" if stat.exists() and ") Z" not in stat.read_text() else "gone")`,
  unstoppable:
    'import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nif not print("started"):\n    while True: pass',
  appendAndExit: 'import os\nwith open("log", "a") as f: f.write("x")\nprint("so far")\nos._exit(3)',
  share: 'left = {"list": [1]}; right = [left["list"]]',
  sharedLength: 'left["list"].append(2); len(right[0])',
  unsavable: 'handle = (n for n in range(3))',
  definitions: {
    code: 'def double(n): return n * factor\nclass Point:\n    def __init__(self, x): self.x = x\npoint = Point(4); factor = 2',
    use: 'factor = 3; double(point.x) + isinstance(point, Point)',
    value: '13',
  },
}

const typescript: Samples = {
  options: { language: 'typescript' },
  assign: (name, expression) => `const ${name} = ${expression}`,
  print: text => `console.log(${JSON.stringify(text)})`,
  printError: text => `console.error(${JSON.stringify(text)})`,
  printThreeWays: `console.log('a'); require('fs').writeSync(1, 'b\\n')
require('child_process').execSync('echo c', { stdio: 'inherit' }); console.log('d')`,
  printManyLines: "for (let i = 0; i < 20000; i++) console.log('line ' + i)",
  flood: "while (true) console.log('x'.repeat(1000))",
  fail: "const kept = 1\nthrow new Error('bad value')",
  syntaxError: 'const kept = 2;\n(',
  echo: n => `(await tools.echo({ n: ${n} })).n`,
  echoMany: '(await Promise.all([...Array(20).keys()].map(n => tools.echo({ n })))).reduce((sum, r) => sum + r.n, 0)',
  catchToolError: 'await tools.broken({}).catch(e => e instanceof ToolCallError && [e.toolName, e.message])',
  measureLarge: '(await tools.large({})).length',
  callNever: 'await tools.never({})',
  callLater: `void (async fs => {
  while (!fs.existsSync('go')) await new Promise(resolve => setTimeout(resolve, 10))
  await tools.echo({ n: -1 }).catch(e => e instanceof ToolCallError && console.log('refused'))
  fs.writeFileSync('went', '')
})(require('fs'))`,
  busyLoop: "console.log('started'); while (true) {}",
  endlessWait: "console.log('started'); await new Promise(() => {})",
  childProcess: `require('child_process').execSync('echo $$ > child; echo started; exec sleep 999', { stdio: 'inherit' })
console.log('ran on')`,
  childIsAlive: `{ const fs = require('fs'), stat = '/proc/' + fs.readFileSync('child', 'utf8').trim() + '/stat'
console.log(fs.existsSync(stat) && !fs.readFileSync(stat, 'utf8').includes(') Z') ? 'alive' : 'gone') }`,
  unstoppable: `require('child_process').execSync('kill -STOP $PPID; echo started', { stdio: 'inherit' })`,
  appendAndExit: "require('fs').appendFileSync('log', 'x'); console.log('so far'); process.exit(3)",
  share: 'const left = { list: [1] }, right = [left.list]',
  sharedLength: 'left.list.push(2); right[0].length',
  unsavable: 'const handle = new WeakMap()',
  definitions: {
    code: 'function double(n: number) { return n * factor }\nclass Point { constructor(public x: number) {} }\nconst point = new Point(4); let factor = 2',
    use: 'factor = 3; double(point.x) + Number(point instanceof Point)',
    value: '13',
  },
}

export const LANGUAGES: Record<string, Samples> = {
  IPython: { ...python, options: {} },
  'stdlib Python': { ...python, options: { pythonImpl: 'stdlib' } },
  TypeScript: typescript,
}
