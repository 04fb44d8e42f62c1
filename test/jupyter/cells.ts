// The cells of the differential test. Both kernels run them in this order.

const py = String.raw

/** These give the same text, the same error and the same pixels in both kernels. */
export const SAME = [
  py`import asyncio, json, pathlib, sys, warnings
import matplotlib.pyplot as plt, numpy as np, pandas as pd, seaborn as sns
from IPython.display import *
rng = np.random.default_rng(1)
sales = pd.DataFrame({
    "city": rng.choice(["北京", "上海", "Lyon"], 54_000),
    "day": pd.date_range("2024-01-01", periods=54_000, freq="10min"),
    "amount": rng.gamma(2, 50, 54_000).round(2),
})`,
  // Values and streams
  '6 * 7',
  '_ + 1, _i',
  '1 + 1;',
  'None',
  '{"b": [1, 2.5, None], "a": {3, 1, 2}, "c": (b"x", range(3))}',
  'list(range(2000))',
  'type(1), len, json.dumps, np.float32(1.5), np.arange(12).reshape(3, 4)',
  'print("out"); print("err", file=sys.stderr); "value"',
  'warnings.warn("careful")',
  'import dataclasses\n@dataclasses.dataclass\nclass Point: x: int\nPoint(1)',
  'class Pretty:\n    def _repr_pretty_(self, p, cycle): p.text("pretty")\n[Pretty()]',
  // Errors
  '1 / 0',
  'print("before"); undefined_name',
  'sales["missing"]',
  'def broken(:\n    pass',
  'try: json.loads("{")\nexcept ValueError as error: raise RuntimeError("no") from error',
  // Data files
  'sales.to_csv("sales.csv", index=False); round(pd.read_csv("sales.csv").amount.sum(), 2)',
  'sales.head(3000).to_excel("sales.xlsx"); pd.read_excel("sales.xlsx").shape',
  'sales.to_parquet("sales.parquet"); pd.read_parquet("sales.parquet").dtypes',
  'sales',
  'sales.groupby("city").amount.describe()',
  'display(sales.head(2), sales.amount.head(2))',
  'print(sales.head().to_markdown())',
  'sales.info()',
  `import duckdb; duckdb.sql("from 'sales.parquet' select city, count(*) group by 1 order by 1")`,
  'import yaml; yaml.safe_load("a: [1, 2]")',
  'from sklearn.linear_model import Ridge; Ridge(alpha=2).fit([[1], [2]], [1, 2])',
  'import statsmodels.api as sm; sm.OLS(sales.amount, np.ones(len(sales))).fit().summary().tables[1]',
  'import sympy; sympy.integrate(sympy.sin(sympy.Symbol("x")))',
  // Once a figure has been drawn, Jupyter's `%run` leaves an empty one behind.
  '%%writefile script.py\nprint(__name__); from_script = 5',
  '%run script.py\nfrom_script',
  // Figures
  'plt.plot([1, 3, 2])',
  'plt.plot([1, 2], label="a"); plt.legend()',
  'plt.plot([1, 2], label="a"); plt.legend(loc="upper left", bbox_to_anchor=(1, 1)); plt.show()',
  '%matplotlib inline\n%config InlineBackend.figure_format = "png"\nplt.bar(["北京", "上海"], [3, 5]);',
  'with plt.rc_context({"font.sans-serif": ["SimHei"]}): plt.title("销售额 -1"); plt.show()',
  'for n in (1, 2): plt.figure(n, figsize=(2, 2)); plt.plot([n, 0])\nplt.figure(1);',
  'plt.plot([1, 2]); display(plt.gcf()); plt.savefig("o.png"); plt.close()\nImage("o.png").data != b"" and plt.imread("o.png").std() > 0',
  'plt.plot([1, 2]); plt.show(); plt.get_fignums()',
  'plt.plot([1, 2]); plt.savefig("closed.png"); plt.close()',
  'fig, ax = plt.subplots(figsize=(3, 2)); ax.plot([1]);',
  'ax.set_title("later"); fig',
  'for n in range(9): clear_output(wait=True); plt.figure(figsize=(2, 2)); plt.plot([n, 0]); plt.show()',
  'for n in range(12): clear_output(); plt.figure(figsize=(1, 1)); plt.plot([n, 0]); plt.show()',
  'handle = display(fig, display_id=True); ax.set_title("updated"); handle.update(fig)',
  'sns.histplot(sales, x="amount", hue="city", bins=20);',
  'sales.set_index("day").amount.resample("W").sum().plot()',
  'plt.plot([1, 2]); 1 / 0',
  'import PIL.Image; display(PIL.Image.new("RGB", (8, 8), "red"), Image("o.png"))',
  // Magics and await
  '%time 6 * 7',
  '%%time\ntotal = sum(range(10))\ntotal',
  '%timeit -n 2 -r 1 total + 1',
  '%%capture got\nprint("quiet"); plt.plot([1]); display("shown later")',
  'got.stdout, len(got.outputs)',
  'word = "hi"\nlines = !echo {word}; echo there\nlines',
  '!git init -q repo && git -C repo status --short --branch',
  '%%bash\necho "$((6 * 7))"',
  '%env LEVEL=3\n!echo $LEVEL',
  'len?',
  'await asyncio.sleep(0, "slept")',
  // A later cell looks for the first of these in `Out`.
  'np.zeros(200 << 20, "u1")',
  'np.zeros(1 << 20, "u1")',
  'async def numbers():\n    yield 1\n[n async for n in numbers()]',
]

export interface Difference {
  /** The first words of its row in docs/python.md. */
  row: string
  code: string
  /** What the model reads here. */
  text: RegExp
  pictures?: number
}

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><circle r="9"/></svg>'
const RICH = 'Markdown, HTML, LaTeX, JSON'

/** These differ on purpose. */
export const DIFFERENT: Difference[] = [
  { row: RICH, code: 'Markdown("**42**")', text: /^\*\*42\*\*$/ },
  { row: RICH, code: 'HTML("<style>b {}</style><h1>Title</h1><b>a_b</b>")', text: /^# Title\n+\*\*a_b\*\*$/ },
  { row: RICH, code: 'display(Latex("$x^2$"), JSON({"a": "é"}))', text: /\$x\^2\$\n\{"a": "é"\}/ },
  {
    row: RICH,
    code: 'pd.DataFrame({"share": [0.256]}).style.format("{:.0%}")',
    text: /^\| +\| share \|\n.*\n\| 0 \| 26% \|$/,
  },
  {
    row: RICH,
    code: 'class Report:\n    rows = 1\n    def __init__(self): self.title = "x"\n    def _repr_html_(self): return "<i>all well</i>"\nReport()',
    text: /^\*all well\*$/,
  },
  {
    row: RICH,
    code: 'pd.DataFrame({"n": ["a|b", "c"]}, index=[["A", "A"], ["x", "y"]]).style',
    text: /\n\| A \| x \| a\\\|b \|\n\| A \| y \| c \|$/,
  },
  { row: RICH, code: `HTML('<img src="data:image/png;base64,A">still here')`, text: /^still here$/ },
  { row: 'SVG, GIF', code: `HTML('<p>Map</p>${SVG}')`, text: /^Map$/, pictures: 1 },
  { row: 'SVG, GIF', code: `SVG('${SVG}')`, text: /^\(drew 1 figure\)$/, pictures: 1 },
  {
    row: 'SVG, GIF',
    code: 'PIL.Image.new("P", (8, 8)).save("a.gif"); display(Image("a.gif"))',
    text: /^\(drew 1 figure\)$/,
    pictures: 1,
  },
  {
    row: 'SVG, GIF',
    code: py`import base64; HTML(f'<img src="data:image/png;base64,{base64.b64encode(Image("o.png").data).decode()}">')`,
    text: /^\(drew 1 figure\)$/,
    pictures: 1,
  },
  {
    row: 'an output that needs a browser',
    code: 'display(Javascript("draw()"), HTML("<script>draw()</script>"))',
    text: /^<note>\nAn output of type application\/javascript has no text or picture[^]*text\/html/,
  },
  {
    row: 'a formula',
    code: 'sympy.init_printing(); formula = sympy.Symbol("x") + 1; display(formula); sympy.init_printing(pretty_print=False, use_latex=False)',
    text: /^<stdout>\nx \+ 1\n<\/stdout>$/,
  },
  {
    row: 'an object of a class that',
    code: 'class Order:\n    def __init__(self): self.id, self.lines = 7, list(range(99))\nOrder()',
    text: /^Order\(id=7, lines=\[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, \.\.\.\]\)$/,
  },
  {
    row: 'long lines',
    code: 'pd.DataFrame({f"column_{n}": [n] for n in range(15)})',
    text: /^ +column_0 .* column_14\n0 .* 14$/,
  },
  { row: 'an empty figure', code: 'plt.figure();', text: /^\(no output\)$/ },
  {
    row: 'a figure that a cell displays',
    code: 'plt.plot([1, 2]); display(plt.gcf()); plt.savefig("o.png")',
    text: /^\(drew 1 figure\)$/,
    pictures: 1,
  },
  {
    row: 'a figure with something far outside',
    code: 'plt.figure(figsize=(2, 2)); plt.plot([0, 1]); plt.text(9, 9, "label");',
    text: /far outside a figure/,
    pictures: 1,
  },
  { row: 'a large figure', code: 'plt.figure(figsize=(30, 12)); plt.plot([1]);', text: /drew 1/, pictures: 1 },
  {
    row: 'more than 8 pictures',
    code: 'for n in range(51): plt.figure(figsize=(1, 1)).text(0, 0, n); plt.show()',
    text: /Only the first 50/,
    pictures: 50,
  },
  {
    row: 'text before `clear_output`',
    code: 'for n in range(2): clear_output(); print(n)',
    text: /^<stdout>\n0\n1\n<\/stdout>$/,
  },
  {
    row: 'text before `clear_output`',
    code: 'handle = display(0, display_id=True)\nfor n in range(9): handle.update(n)',
    text: /^<stdout>\n0\n8\n<\/stdout>$/,
  },
  { row: '`asyncio.run`', code: 'asyncio.run(asyncio.sleep(0, 5))', text: /^5$/ },
  {
    row: '`asyncio.run`',
    code: '%%time\nasync for n in numbers(): found = n\nawait asyncio.sleep(0, found), [n async for n in numbers()]',
    text: /Wall time[^]*\(1, \[1\]\)/,
  },
  { row: '`asyncio.run`', code: '%timeit -n 1 -r 1 await asyncio.sleep(0)', text: /per loop/ },
  {
    row: 'a task that fails',
    code: 'async def fail(): raise OSError("lost")\ntask = asyncio.create_task(fail()); await asyncio.wait([task]);',
    text: /^<background>\nA task of cell \d+ failed:[^]*OSError: lost\n<\/background>$/,
  },
  { row: 'a command that fails', code: '!echo no >&2; exit 3', text: /^<stderr>\nno\n\[exit code 3\]/ },
  { row: '`input()`', code: 'input()', text: /EOFError[^]*no standard input/ },
  {
    row: 'a module whose file',
    code: 'file = pathlib.Path("rates.py"); file.write_text("rate = 1")\nimport rates\nfile.write_text("rate = 22")\nrates.rate',
    text: /^<return>\n22\n[^]*imported again/,
  },
  { row: 'old large values', code: 'any(getattr(each, "nbytes", 0) > 1e8 for each in Out.values())', text: /^False$/ },
  { row: 'another backend', code: 'plt.ioff(); plt.plot([1]);', text: /drew 1/, pictures: 1 },
]
