/** By name, the cell that changes a setting, and an expression that shows it. */
export type Settings = Record<string, [change: string, probe: string]>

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

export const SETTINGS: [owner: string, imports: string, settings: Settings][] = [
  ['the standard library', STANDARD_IMPORTS, STANDARD],
  [
    'IPython',
    'def reloader(): return getattr(get_ipython().magics_manager.registry.get("AutoreloadMagics"), "_reloader", None)',
    IPYTHON,
  ],
  ["the image's packages", LIBRARY_IMPORTS, LIBRARIES],
]
