import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { testConversation } from '../support/conversation.ts'
import { type TestKernel, testKernel } from '../support/kernel.ts'

/** By name, the cell that changes a setting, and an expression that shows it. */
type Settings = Record<string, [change: string, probe: string]>

const STANDARD_IMPORTS = `import builtins, calendar, csv, decimal, gc, io, json, locale, logging, math, multiprocessing, os
import pathlib, random, socket, sqlite3, subprocess, sys, time, warnings
def warns():
    with warnings.catch_warnings(record=True) as caught: warnings.warn("old news", FutureWarning)
    return len(caught)`

const STANDARD: Settings = {
  random: ['random.seed(1); random.gauss(0, 1)', 'random.getstate()[2]'],
  environment: [
    'os.environ["MODE"] = "été"; del os.environ["PAGER"]',
    'subprocess.getoutput("echo $MODE $PAGER"), "PAGER" in os.environ',
  ],
  timeZone: ['os.environ["TZ"] = "JST-9"; time.tzset()', 'time.localtime(0).tm_hour'],
  decimal: [
    'decimal.getcontext().prec = 5; decimal.getcontext().traps[decimal.DivisionByZero] = False',
    'decimal.Decimal(1) / 3, decimal.getcontext().traps[decimal.DivisionByZero]',
  ],
  logging: [
    'logging.basicConfig(level="INFO", format="%(name)s says %(message)s"); logging.getLogger("quiet").setLevel("ERROR")',
    'logging.getLogger("loud").info("hello"), logging.getLogger("quiet").warning("hello")',
  ],
  levelNames: ['logging.addLevelName(5, "TRACE")', 'logging.getLevelName(5)'],
  warnings: ['warnings.filterwarnings("ignore", "old", FutureWarning)', 'warns()'],
  limits: [
    'sys.setrecursionlimit(5000); sys.set_int_max_str_digits(0)',
    'sys.getrecursionlimit(), sys.get_int_max_str_digits()',
  ],
  argv: ['sys.argv += ["--fast"]', 'sys.argv'],
  umask: ['os.umask(0o077)', 'subprocess.getoutput("umask")'],
  locale: ['locale.setlocale(locale.LC_NUMERIC, "C.UTF-8")', 'locale.setlocale(locale.LC_NUMERIC)'],
  csv: [
    'csv.register_dialect("pipes", delimiter="|", quoting=csv.QUOTE_ALL); csv.field_size_limit(10)',
    '[(csv.get_dialect(n).delimiter, csv.get_dialect(n).quoting) for n in csv.list_dialects()], csv.field_size_limit()',
  ],
  socket: ['socket.setdefaulttimeout(7)', 'socket.getdefaulttimeout()'],
  collector: ['gc.set_threshold(5000)', 'gc.get_threshold()'],
  calendar: ['calendar.setfirstweekday(6)', 'calendar.weekheader(2)'],
  processes: ['multiprocessing.set_start_method("spawn")', 'multiprocessing.get_start_method(allow_none=True)'],
  sqlite: ['sqlite3.register_adapter(set, sorted)', 'len(sqlite3.adapters)'],
  builtins: ['builtins.ANSWER = [42]', 'getattr(builtins, "ANSWER", None)'],
  attributes: [
    'math.tau = 6; del math.e; pathlib.Path.shout = lambda self: self.name.upper()',
    'math.tau, hasattr(math, "e"), getattr(pathlib.Path("a"), "shout", str)()',
  ],
}

const IPYTHON: Settings = {
  autoreload: ['%load_ext autoreload\n%autoreload 2', 'getattr(reloader(), "enabled", False)'],
  precision: ['%precision 2', '[1 / 3]'],
  config: ['%config MagicsManager.auto_magic = False', 'get_ipython().magics_manager.auto_magic'],
  alias: ['%alias greet echo hello', 'getattr(get_ipython().find_line_magic("greet"), "cmd", None)'],
  magic: [
    'get_ipython().register_magic_function(lambda line: line * 2, "line", "twice")',
    '(get_ipython().find_line_magic("twice") or str)("ab")',
  ],
  magicsClass: [
    `from IPython.core.magic import Magics, line_magic, magics_class
@magics_class
class Mine(Magics):
    @line_magic
    def shout(self, line): return line.upper()
get_ipython().register_magics(Mine)`,
    '(get_ipython().find_line_magic("shout") or str)("ab")',
  ],
  formatter: [
    'get_ipython().display_formatter.formatters["text/plain"].for_type(complex, lambda z, p, _: p.text("z"))',
    '[1j]',
  ],
  hook: [
    'get_ipython().events.register("pre_run_cell", lambda info: "hooked" in info.raw_cell and print("before"))',
    '"hooked"',
  ],
}

const LIBRARY_IMPORTS = `import matplotlib as mpl, matplotlib.pyplot as plt, mpmath, numpy as np, pandas as pd, scipy.special
import seaborn as sns, shutil, sklearn, sympy, tqdm, yaml
from matplotlib.font_manager import fontManager
from reportlab.pdfbase import pdfmetrics, ttfonts
font = shutil.copy(mpl.get_data_path() + "/fonts/ttf/cmr10.ttf", "font.ttf")`

const LIBRARIES: Settings = {
  numpyRandom: ['np.random.seed(1); np.random.randn()', 'np.random.get_state()[3:]'],
  numpyPrinting: [
    'np.set_printoptions(precision=2, formatter={"int": lambda n: f"<{n}>"})',
    'np.array([1 / 3]), np.arange(2)',
  ],
  numpyErrors: ['np.seterr(divide="raise")', 'np.geterr()'],
  pandas: [
    'pd.set_option("display.max_rows", 4); pd.options.display.float_format = lambda x: f"{x:.1f}!"',
    'pd.Series([0.25] * 9)',
  ],
  accessor: [
    `@pd.api.extensions.register_series_accessor("twice")
class Twice:
    def __init__(self, series): self.total = int(series.sum()) * 2`,
    'getattr(getattr(pd.Series([1]), "twice", None), "total", None)',
  ],
  tqdm: ['tqdm.tqdm.pandas(disable=True)', 'hasattr(pd.DataFrame, "progress_apply")'],
  theme: [
    'plt.style.use("ggplot"); sns.set_theme(palette="pastel"); plt.rcParams["font.serif"].insert(0, "Mine")',
    'plt.rcParams["axes.prop_cycle"], plt.rcParams["font.serif"][0], mpl.colors.to_hex("b")',
  ],
  colormap: [
    'mpl.colormaps.register(mpl.colors.ListedColormap(["red", "blue"], name="two"))',
    '"two" in mpl.colormaps and mpl.colormaps["two"](1)',
  ],
  font: ['fontManager.addfont(font)', 'len(fontManager.ttflist)'],
  sympy: ['sympy.init_printing(use_latex="mathjax", order="rev-lex")', '[sympy.Symbol("x") ** 2 + 1]'],
  mpmath: ['mpmath.mp.dps = 30', 'str(mpmath.mpf(1) / 3)'],
  sklearn: ['sklearn.set_config(transform_output="pandas")', 'sklearn.get_config()["transform_output"]'],
  scipy: ['scipy.special.seterr(singular="raise")', 'scipy.special.geterr()["singular"]'],
  reportlab: [
    'pdfmetrics.registerFont(ttfonts.TTFont("Mine", "Vera.ttf"))',
    '"Mine" in pdfmetrics.getRegisteredFontNames()',
  ],
  yaml: ['yaml.add_representer(range, lambda dumper, _: dumper.represent_str("r"))', 'yaml.dump(range(2))'],
}

async function run(kernel: TestKernel, code: string) {
  const result = await kernel.run(code)
  expect(result.status, `${code}\n${result.text}`).toBe('ok')
  return result
}

async function probeAll(kernel: TestKernel, settings: Settings) {
  const seen: Record<string, string> = {}
  for (const [name, [, probe]] of Object.entries(settings)) {
    const { stdout, stderr, value } = await run(kernel, probe)
    seen[name] = stdout + stderr + value
  }
  return seen
}

test.each([
  ['the standard library', STANDARD_IMPORTS, STANDARD],
  [
    'IPython',
    'def reloader(): return getattr(get_ipython().magics_manager.registry.get("AutoreloadMagics"), "_reloader", None)',
    IPYTHON,
  ],
  ["the image's packages", LIBRARY_IMPORTS, LIBRARIES],
])('the settings of %s come back after a restart, and an undo takes them back', async (_, imports, settings) => {
  const kernel = await testKernel()
  const count = Object.keys(settings).length
  await run(kernel, imports)
  const defaults = await probeAll(kernel, settings)
  for (const [change] of Object.values(settings)) await run(kernel, change)
  const changed = await probeAll(kernel, settings)
  for (const name of Object.keys(settings)) expect(changed[name], name).not.toBe(defaults[name])

  await kernel.restart()
  expect((await run(kernel, 'pass')).restart).not.toMatch(/lost|not kept/i)
  expect(await probeAll(kernel, settings)).toEqual(changed)

  expect((await kernel.run('', { undo: 3 * count + 1 })).text).not.toMatch(/lost|not kept/i)
  expect(await probeAll(kernel, settings)).toEqual(defaults)
})

test('random numbers go on where they were, also in a library that only a function imports', async () => {
  const kernel = await testKernel()
  await run(
    kernel,
    `import random; random.seed(1)
def draw():
    import numpy
    return int(numpy.random.randint(1000))
__import__("numpy").random.seed(1)`,
  )
  await kernel.restart()
  await run(kernel, 'len("a cell between")')
  await kernel.restart()
  expect((await run(kernel, 'draw(), random.randrange(1000)')).value).toBe('(37, 137)')
})

test('a setting holds the very variable that it held, and a log file is not emptied', async () => {
  const kernel = await testKernel()
  await run(
    kernel,
    `import io, json, logging
buffer = io.StringIO(); logging.basicConfig(stream=buffer, format="%(message)s")
handler = logging.FileHandler("log.txt", "w"); logging.root.addHandler(handler); logging.error("one")
json.seen = seen = []`,
  )
  await kernel.restart()
  await run(kernel, 'logging.error("two"); logging.root.removeHandler(handler); logging.error("three"); seen.append(1)')
  const probe = 'buffer.getvalue().split(), open("log.txt").read().split(), json.seen'
  expect((await run(kernel, probe)).value).toBe("(['one', 'two', 'three'], ['one', 'two'], [1])")
  await run(kernel, 'seen.append(2)')
  expect((await kernel.run('json.seen is seen, seen', { undo: 1 })).value).toBe('(True, [1])')
  await kernel.restart()
  await run(kernel, 'json.seen.append(3)')
  await kernel.restart()
  expect((await run(kernel, 'seen')).value).toBe('[1, 3]')
})

test('a setting that cannot be saved is named, and costs no other', async () => {
  const kernel = await testKernel()
  await run(kernel, 'import builtins, os; builtins.numbers = (n for n in range(3)); os.environ["KEPT"] = "yes"')
  await kernel.restart()
  const { restart, value } = await run(kernel, 'os.environ["KEPT"]')
  expect(restart).toContain('names added to builtins')
  expect(value).toBe("'yes'")
})

test("a snapshot has what a cell put in the environment, and not what the project's venv put there", async () => {
  const kernel = await testKernel()
  await run(kernel, 'import os; os.environ["PATH"] += ":/mine"')
  const probe =
    'os.environ["PATH"].count(".project-env"), os.environ["PATH"].count(":/mine"), "VIRTUAL_ENV" in os.environ'
  expect((await run(kernel, `# This import needs a venv.\n${probe}`)).value).toBe('(1, 1, True)')
  await kernel.restart()
  expect((await run(kernel, probe)).value).toBe('(1, 1, True)')
  expect((await kernel.run(`import os\n${probe}`, { undo: 3 })).value).toBe('(1, 0, True)')
})

test("an attribute assigned on a project's module comes back, unless an edit has replaced it", async () => {
  const kernel = await testKernel()
  const write = (code: string) => writeFileSync(join(kernel.workspace, 'config.py'), code)
  write('LIMIT = 1')
  await run(kernel, 'import config; config.LIMIT += 1')
  await kernel.restart()
  expect((await run(kernel, 'config.LIMIT')).value).toBe('2')
  write('LIMIT = 30')
  expect((await run(kernel, 'config.LIMIT')).value).toBe('30')
  write('LIMIT = 400')
  await kernel.restart()
  expect((await run(kernel, 'config.LIMIT')).value).toBe('400')
})

test("what was imported from a project's file follows an edit, before or after a restart", async () => {
  const kernel = await testKernel()
  const write = (n: number) => writeFileSync(join(kernel.workspace, 'config.py'), `LIMIT = MINE = ${n}; PATHS = [${n}]`)
  const probe = 'LIMIT, paths, MINE'
  write(1)
  await run(kernel, 'from config import LIMIT, MINE, PATHS as paths; MINE = 0; paths.append(2)')
  await kernel.restart()
  expect((await run(kernel, probe)).value).toBe('(1, [1, 2], 0)')
  await kernel.restart()
  write(30)
  const { value, restart } = await run(kernel, probe)
  expect(value).toBe('(30, [30], 0)')
  expect(restart).toContain('config was edited, so LIMIT, paths came from it again')
  await kernel.restart()
  await run(kernel, 'pass')
  write(400)
  expect((await run(kernel, probe)).value).toBe('(400, [400], 0)')
})

test('strings hash the same after a restart, but not in the Pythons that a cell starts', async () => {
  const kernel = await testKernel()
  await run(kernel, 'import os; before = hash("a")')
  await kernel.restart()
  expect((await run(kernel, 'hash("a") == before, "PYTHONHASHSEED" in os.environ')).value).toBe('(True, False)')
})

test("the user's own PYTHONHASHSEED stands", async () => {
  const kernel = await testKernel({ env: { PYTHONHASHSEED: '0' } })
  const { value } = await run(kernel, 'import os, sys; sys.flags.hash_randomization, os.environ["PYTHONHASHSEED"]')
  expect(value).toBe("(0, '0')")
})

test("a shell's restore or undo leaves what another shell has set since, and the latest change wins", async () => {
  const { conversation, shell } = testConversation()
  const [main, session] = [shell('main'), shell('session')]
  const draw = 'random.randrange(1000)'
  await session('import os, random; random.seed(2); os.environ["OF_SESSION"] = "1"')
  await main('import os, random; random.seed(1)')
  await conversation.restart({ kind: 'restart-requested' })
  await session('pass')
  expect((await main(draw)).value).toBe('137')

  await conversation.restart({ kind: 'restart-requested' })
  expect((await main(draw)).value).toBe('582')
  await session('os.environ["LATER"] = "1"')
  await main('os.environ["OF_MAIN"] = "1"')
  const names = '[name for name in ("OF_SESSION", "LATER", "OF_MAIN") if name in os.environ]'
  expect((await main(`${draw}, ${names}`, { undo: 1 })).value).toBe("(867, ['OF_SESSION', 'LATER'])")
  expect((await main(names, { undo: 2 })).value).toBe("['OF_SESSION', 'LATER']")

  await main(draw)
  await session('len("a cell that sees the draw")')
  await conversation.restart({ kind: 'restart-requested' })
  await main('', { undo: 1 })
  await session('pass')
  expect((await main(draw)).value).toBe('582')
})
