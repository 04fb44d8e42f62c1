// What a model reaches for at its first try, in the default image and with no network.
import { expect, test } from 'vitest'
import { sharedKernel } from './support/kernel.ts'

const kernel = sharedKernel({ snapshot: false })

const ORDERS = `
import numpy as np, pandas as pd
orders = pd.DataFrame({"city": ["北京", "上海"] * 2500, "units": np.arange(5000) % 7})
orders["price"] = 3.0 * orders.units + 2`

/** Runs a cell that must work without a warning, and gives what it printed. */
async function printed(code: string): Promise<string> {
  const { status, stdout, stderr, text } = await kernel.run(`${ORDERS}\n${code}`)
  expect({ status, stderr }, text).toEqual({ status: 'ok', stderr: '' })
  return stdout.trim()
}

test.for([
  ['Excel', 'orders.to_excel("o.xlsx", index=False); print(pd.read_excel("o.xlsx").units.sum())', '14995'],
  ['Parquet', 'orders.to_parquet("o.parquet"); print(pd.read_parquet("o.parquet").equals(orders))', 'True'],
  ['Markdown', 'print(orders.head(1).to_markdown(index=False))', /^\| city +\| +units \|.*\| 北京 +\| +0 \|/s],
  ['a Styler', 'print(orders.head().style.background_gradient().to_html())', /background-color: #/],
  ['YAML', 'import yaml; print(yaml.safe_load("a: [1, 北京]"))', "{'a': [1, '北京']}"],
  ['DuckDB', 'import duckdb; print(duckdb.sql("select sum(units) from orders").df().iat[0, 0])', '14995.0'],
  ['HTML', 'import io; print(pd.read_html(io.StringIO(orders.head().to_html()), flavor="lxml")[0].city[1])', '上海'],
  ['Beautiful Soup', 'import bs4; print(bs4.BeautifulSoup("<p>a<b>b", "lxml").b.text)', 'b'],
  ['SciPy', 'from scipy import stats; print(round(stats.linregress(orders.units, orders.price).slope))', '3'],
  [
    'statsmodels',
    'import statsmodels.formula.api as smf; print(smf.ols("price ~ units", orders).fit().params.round().tolist())',
    '[2.0, 3.0]',
  ],
  [
    'scikit-learn',
    `from sklearn.linear_model import LinearRegression
print(LinearRegression().fit(orders[["units"]], orders.price).coef_.round())`,
    '[3.]',
  ],
  [
    'a PDF',
    `import pypdf
from reportlab.platypus import SimpleDocTemplate, Table
SimpleDocTemplate("o.pdf").build([Table(orders[["units", "price"]].head(200).values.tolist() + [["total", 14995]])])
print(pypdf.PdfReader("o.pdf").pages[-1].extract_text().split()[-2:])`,
    "['total', '14995']",
  ],
  [
    'a Word file',
    `import docx
document = docx.Document(); document.add_heading("北京"); document.save("o.docx")
print(docx.Document("o.docx").paragraphs[0].text)`,
    '北京',
  ],
  [
    'git',
    '!git init -q -b main repo && cd repo && git -c user.name=A -c user.email=a@b commit -q --allow-empty -m first && git log --format=%s',
    'first',
  ],
  ['curl', '!echo fetched > page && curl -sS "file://$PWD/page"', 'fetched'],
  ['unzip', '!echo packed > a.txt && python -m zipfile -c a.zip a.txt && unzip -p a.zip a.txt', 'packed'],
  ['ps', '!ps -e -o comm', /python/],
  ['uv', '!uv venv -q "$TMPDIR/env" && "$TMPDIR/env/bin/python" -c "print(6 * 7)"', '42'],
  ['pytest', '!echo "def test_it(): pass" > test_it.py && pytest -q test_it.py', /1 passed/],
  [
    'npm and npx',
    `from pathlib import Path
Path("app/tool").mkdir(parents=True)
Path("app/package.json").write_text("{}")
Path("app/tool/package.json").write_text('{"name": "tool", "version": "1.0.0", "bin": "main.js"}')
Path("app/tool/main.js").write_text("#!/usr/bin/env node\\nconsole.log('ran')")
!cd app && npm install --silent --offline --no-audit ./tool && npx --offline tool`,
    'ran',
  ],
] as const)('%s works', async ([, code, expected]) => {
  expect(await printed(code)).toEqual(typeof expected === 'string' ? expected : expect.stringMatching(expected))
})

test.for([
  ['no setting', ''],
  ...['SimHei', 'Microsoft YaHei', 'PingFang SC', 'Arial Unicode MS', 'Noto Sans CJK SC', '宋体'].map(name => [
    name,
    `plt.rcParams["font.sans-serif"] = ["${name}"]`,
  ]),
  ['font.family', 'plt.rcParams["font.family"] = "SimHei"'],
  ['a serif font', 'plt.rcParams["font.family"] = "serif"'],
  ['a style', 'plt.style.use("seaborn-v0_8")'],
  ["seaborn's theme", 'import seaborn; seaborn.set_theme()'],
  ["seaborn's theme with a font", 'import seaborn; seaborn.set_theme(font="SimHei")'],
])('Chinese labels are legible and silent with %s', async ([, setting]) => {
  // Empty boxes would make the two pictures the same.
  const code = `import matplotlib.pyplot as plt
def pixels(cities):
    plt.bar(cities, [3, -5]); plt.title("销量 ひらがな 한글", weight="bold")
    plt.savefig("bars.pdf"); plt.savefig("bars.png"); plt.close()
    return plt.imread("bars.png")
with plt.rc_context():
    ${setting}
    print((pixels(["北京", "上海"]) != pixels(["广州", "深圳"])).any())`
  expect(await printed(code)).toBe('True')
})

test('℃ and formulas can stand beside Chinese text', async () => {
  const code = `import matplotlib.pyplot as plt
from matplotlib.textpath import TextPath
with plt.rc_context({"font.sans-serif": ["SimHei"]}):
    print(len({len(TextPath((0, 0), text).vertices) for text in ("气温", "气温℃", "气温 $x^2$")}))`
  expect(await printed(code)).toBe('3')
})

test("seaborn's plot with Chinese labels comes back as a figure and nothing else", async () => {
  const result = await kernel.run(`${ORDERS}\nimport seaborn as sns\nsns.barplot(orders, x="city", y="price");`)
  expect(result).toMatchObject({ status: 'ok', stdout: '', stderr: '', figures: [expect.anything()] })
})

test("Pillow finds the font by the names of Windows' files", async () => {
  const code =
    'from PIL import ImageFont; print({ImageFont.truetype(f).getname()[0] for f in ("simhei.ttf", "msyh.ttc")})'
  expect(await printed(code)).toBe("{'WenQuanYi Micro Hei'}")
})
