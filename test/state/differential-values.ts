/** The values that generated programs are made of. `$` stands for the variable, and `NUMBER` for a small number. */
export interface Value {
  /** A cell. It may define further names that begin with `$`. */
  make: string
  /** One line that changes the value in place. Here `$` may be any expression that leads to it. */
  change: string
  /** An expression whose text shows the value. */
  show: string
  /** It cannot be saved, so a notice must name it. */
  isLost?: boolean
}

function value(make: string, change: string, show = '$'): Value {
  return { make, change, show }
}

export const IMPORTS = `import abc, array, asyncio, collections, contextlib, copy, dataclasses, datetime, decimal, enum, fractions, functools
import heapq, io, itertools, logging, operator, os, pathlib, random, re, sqlite3, threading, types, typing, weakref
import xml.etree.ElementTree as ET, zoneinfo, holder`

export const OF_THE_LANGUAGE: Value[] = [
  value('$ = [1, 2.5, "a", None]', '$.append(NUMBER)'),
  value('$ = [0]', '$[0] += NUMBER'),
  value('$ = list(range(20_000))', '$[NUMBER] = -1', 'sum($)'),
  value('$ = {"a": {"b": []}}', '$["a"]["b"] += [NUMBER]'),
  value('$ = {1, 2}', '$.add(NUMBER)', 'sorted($)'),
  value('$ = ([], frozenset("a"), b"b")', '$[0].append(NUMBER)'),
  value('$ = []; $.append($)', '$[0].append(NUMBER)'),
  value('$row = [0]; $ = [$row] * 3', '$[1][0] += NUMBER', '$, $row'),
  value('$ = {float("nan"): 0}; $nan = next(iter($))', '$[next(iter($))] += NUMBER', '$[$nan]'),
  value('$ = bytearray(4); $view = memoryview($)[1:]', '$[2] = NUMBER', 'bytes($view)'),
  value('$ = {"a": 1}; $keys = $.keys()', '$[NUMBER] = 0', 'list($keys)'),
  value(
    '$list = list(range(99)); $ = enumerate(zip($list, reversed($list)))',
    'next($)',
    'copy.deepcopy($).__next__()',
  ),
  value('$ = array.array("i", [1])', '$.append(NUMBER)'),
  value('$ = collections.defaultdict(lambda: [7])', '$[NUMBER].append(1)', 'dict($)'),
  value('$ = collections.deque(maxlen=2)', '$.append(NUMBER)'),
  value('$ = collections.Counter("abb")', '$.update("c" * NUMBER)'),
  value('$ = collections.OrderedDict(a=1, b=2)', '$.move_to_end(next(iter($)))'),
  value('$base = {}; $ = collections.ChainMap($base, {"a": 1})', '$["b"] = NUMBER', '$, $base'),
  value('$Pair = collections.namedtuple("Pair", "a b"); $ = $Pair([], 1)', '$.a.append(NUMBER)', '$, type($) is $Pair'),
  value(
    'class $Row(typing.NamedTuple):\n    a: list\n    b: int = 2\n$ = $Row([])',
    '$.a.append(NUMBER)',
    '$._replace(b=3)',
  ),
  value('$ = types.SimpleNamespace(day=datetime.date(2020, 1, 1))', '$.day += datetime.timedelta(NUMBER)'),
  value('$ = [datetime.datetime(2020, 3, 1, tzinfo=zoneinfo.ZoneInfo("UTC")), pathlib.Path("a")]', '$[1] /= "NUMBER"'),
  value('$ = [fractions.Fraction(1, 3), decimal.Decimal("0.10"), 1j, range(3)]', '$[0] += NUMBER'),
  value('$ = io.StringIO("a")', '$.write("NUMBER")', '$.getvalue(), $.tell()'),
  value('$ = random.Random(1)', '$.random()', 'copy.copy($).random()'),
  value('$ = ET.fromstring("<a><b/></a>"); $child = $[0]', '$[0].set("n", "NUMBER")', 'ET.tostring($child)'),
  value('$ = [re.compile("(a+)")]', '$.append($[0].search("b" + "a" * NUMBER))'),
  value(
    '$ = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False); $.execute("create table t(n)");',
    '$.execute("insert into t values (NUMBER)").close()',
    '$.execute("select * from t").fetchall()',
  ),
  value('def $(seen=[]): return seen', '$().append(NUMBER)', '$()'),
  value('def $(): return $.calls\n$.calls = 0', '$.calls += NUMBER', '$()'),
  value('$total = 0\ndef $(n):\n    global $total\n    $total += n', '$(NUMBER)', '$total'),
  value(
    'def $make():\n    n = 0\n    def step(by):\n        nonlocal n\n        n += by\n    return step, lambda: n\n$, $peek = $make()',
    '$(NUMBER)',
    '$peek()',
  ),
  value('$log = []; $ = functools.partial($log.insert, 0)', '$(NUMBER)', '$log'),
  value(
    '$log = []\n@functools.wraps(heapq.heappush)\ndef $(n): heapq.heappush($log, n)',
    '$(NUMBER)',
    '$log, $.__name__',
  ),
  value('$log = []\n@functools.lru_cache(0)\ndef $(n): $log.append(n)', '$(NUMBER)', '$log'),
  value('@functools.singledispatch\ndef $(each): return 0', '$.register(int, lambda each: NUMBER)', '$(True), $("")'),
  value('$log = []\n@contextlib.contextmanager\ndef $(n):\n    yield\n    $log.append(n)', '$(NUMBER)(int)()', '$log'),
  value('class $:\n    count = 0\n$one = $()', '$.count += NUMBER', '$one.count, isinstance($one, $)'),
  value('class $Kind:\n    all = []\n$ = $Kind()', '$.all.append(NUMBER)', '$Kind.all'),
  value('class $: pass\n$one = $()', '$.size = lambda self: NUMBER', 'getattr($one, "size", int)()'),
  value(
    'class $Base:\n    def size(self): return self.n\nclass $Kind($Base):\n    n = 0\n    def size(self): return super().size() + 1\n$ = $Kind()',
    '$.n += NUMBER',
    '$.size(), [each.__name__ for each in $Base.__subclasses__()][-1]',
  ),
  value(
    'class $Kind:\n    __slots__ = ("n", "__hidden")\n    def __init__(self): self.n = self.__hidden = 0\n$ = $Kind()',
    '$.n += NUMBER',
    '$.n, hasattr($, "__dict__"), hasattr($Kind(), "__dict__")',
  ),
  value(
    'class $Kind:\n    _n = 0\n    @property\n    def n(self): return self._n\n    @n.setter\n    def n(self, n): self._n = 2 * n\n    @functools.cached_property\n    def first(self): return self.n\n$ = $Kind()',
    '$.n = NUMBER',
    '$.n, $.first',
  ),
  value(
    'class $Field:\n    def __set_name__(self, owner, name): self.name = "_" + name\n    def __get__(self, on, _): return getattr(on, self.name, 0)\n    def __set__(self, on, n): setattr(on, self.name, n)\nclass $Kind: n = $Field()\n$ = $Kind()',
    '$.n += NUMBER',
    'vars($)',
  ),
  value(
    'class $Kind:\n    def __init__(self): self.data = {}\n    def __getattr__(self, name): return self.data[name] if name in self.data else object.__getattribute__(self, name)\n$ = $Kind()',
    '$.data["n"] = NUMBER',
    'getattr($, "n", 0)',
  ),
  value('class $Kind(dict):\n    __getattr__ = dict.get\n$ = $Kind()', '$["n"] = NUMBER', '$.n'),
  value(
    'class $Kind(list):\n    def append(self, n): super().append(n + 1)\n    def extend(self, ns): super().extend(n + 1 for n in ns)\n$ = $Kind([1])',
    '$.append(NUMBER)',
  ),
  value(
    'class $Kind(dict):\n    def __setitem__(self, key, n): super().__setitem__(key, n * 2)\n$ = $Kind()',
    '$[NUMBER] = 1',
  ),
  value(
    'class $Kind(str):\n    def __new__(cls, a, b): return super().__new__(cls, a + b)\n$ = $Kind("a", "b"); $.n = 0',
    '$.n += NUMBER',
    '$, $.n',
  ),
  value(
    'class $Kind:\n    only = None\n    def __new__(cls):\n        cls.only = cls.only or super().__new__(cls)\n        return cls.only\n$ = $Kind(); $.n = 0',
    '$.n += NUMBER',
    '$Kind().n, $Kind() is $',
  ),
  value(
    'class $Kind:\n    all = set()\n    def __init__(self, n): self.n = n; self.all.add(self)\n    def __hash__(self): return self.n\n    def __eq__(self, other): return self.n == other.n\n$ = $Kind(0)',
    'type($)(NUMBER)',
    '$ in $.all, len($.all)',
  ),
  value(
    'class $Kind:\n    def __init__(self, name): self.near, self.name = set(), name\n    def __hash__(self): return hash(self.name)\n    def meet(self, name): other = type(self)(name); other.near.add(self); self.near.add(other)\n$ = $Kind("a")',
    '$.meet("nNUMBER")',
    'sorted((each.name, $ in each.near) for each in $.near)',
  ),
  value(
    'class $Meta(type):\n    made = []\n    def __init__(cls, *rest): cls.made.append(cls.__name__)\nclass $(metaclass=$Meta): n = 0',
    '$.n += NUMBER',
    '$.n, $Meta.made',
  ),
  value(
    'class $:\n    kinds = {}\n    def __init_subclass__(cls, key): cls.kinds[key] = cls',
    'type("Sub", ($,), {}, key=NUMBER)',
    '[(key, issubclass(kind, $)) for key, kind in $.kinds.items()]',
  ),
  value(
    'class $Shape(abc.ABC):\n    @abc.abstractmethod\n    def area(self): ...\nclass $Square($Shape):\n    n = 1\n    def area(self): return self.n ** 2\n$ = $Square()',
    '$.n += NUMBER',
    '$.area(), $Shape.__abstractmethods__, isinstance($, $Shape)',
  ),
  value(
    '@dataclasses.dataclass(order=True)\nclass $Kind:\n    tags: list = dataclasses.field(default_factory=list)\n$ = $Kind()',
    '$.tags.append(NUMBER)',
    '$, dataclasses.asdict($), $ > $Kind()',
  ),
  value(
    '@dataclasses.dataclass(frozen=True, slots=True)\nclass $Kind[T]:\n    tags: list[T]\n$ = $Kind[int]([])',
    '$.tags.append(NUMBER)',
    '$, $ == dataclasses.replace($)',
  ),
  value(
    'class $Kind(enum.Flag):\n    A = 1; B = 2; C = 4\n$ = [$Kind.A]',
    '$.append($[-1] | type($[0])(NUMBER % 8))',
    '$, $[0] is $Kind.A',
  ),
  value(
    'class $Error(Exception):\n    def __init__(self, code): super().__init__(f"code {code}"); self.code = code\ntry: raise $Error(1) from KeyError("k")\nexcept $Error as error: $ = error',
    '$.add_note("NUMBER")',
    'repr($), $.code, $.__cause__, getattr($, "__notes__", 0)',
  ),
  value(
    'class $Kind: n = 0\n$ = $Kind(); $.child = $Kind(); $.child.up = weakref.ref($)',
    '$.child.up().n += NUMBER',
    '$.n',
  ),
  value('$ = types.ModuleType("made"); exec("n = 0\\ndef get(): return n", vars($))', '$.n += NUMBER', '$.n, $.get()'),
  value(
    'class $Base:\n    n = 0\n    class Inner: z = a = 0\nclass $Kind($Base): n = 0\n$ = $Base',
    '$.n += NUMBER',
    '$Kind.n, $.n, $.Inner, [name for name in vars($.Inner) if name[0] != "_"]',
  ),
  value(
    'class $Row(typing.TypedDict, total=False):\n    n: int\n$ = $Row(n=0)',
    '$["n"] += NUMBER',
    '$, $Row.__optional_keys__',
  ),
  value(
    '@typing.runtime_checkable\nclass $Can(typing.Protocol):\n    def go(self): ...\nclass $Kind($Can): n = 0\n$ = $Kind()',
    '$.n += NUMBER',
    '$.n, isinstance($, $Can), isinstance(1, $Can)',
  ),
  value(
    'class $Kind(collections.OrderedDict):\n    def __init__(self, most): self.most = most\n    def __setitem__(self, key, n): super().__setitem__(key, n + self.most)\n$ = $Kind(2)',
    '$[NUMBER] = 1',
  ),
  value('$ = holder.Thing()', '$.items.append(NUMBER)', '$.items, type($) is holder.Thing'),
  value('$ = logging.getLogger("$")', '$.setLevel(NUMBER)'),
  value('$ = os.environ', '$["SET_NUMBER"] = "1"', 'sorted(name for name in os.environ if name.startswith("SET_"))'),
  value('$ = random; $.seed(5)', '$.random()', '$.random()'),
  { ...value('$ = (n for n in range(999))', 'next($)', 'next($)'), isLost: true },
  { ...value('$ = {"lock": threading.Lock(), "n": 0}', '$["n"] += NUMBER', '$["n"]'), isLost: true },
]

export const PACKAGE_IMPORTS = 'import numpy as np, pandas as pd, pyarrow as pa'

export const OF_NUMPY_AND_PANDAS: Value[] = [
  value('$ = np.arange(6.0)', '$[NUMBER % 6] += 1'),
  value('$ = np.zeros(200_000, "int64")', '$[NUMBER] += 2 ** 40', '$.sum()'),
  value('$base = np.zeros((3, 4)); $ = $base[1:, ::-2]', '$[0, 1] += NUMBER', '$base.tolist()'),
  value('$ = np.zeros((2, 3), order="F"); $view = $.T[1]', '$[...] += NUMBER', '$view, $.flags.f_contiguous'),
  value('$base = np.zeros(4, "u2"); $ = $base.view("u1")', '$[1] = NUMBER', '$base'),
  value('$bytes = bytearray(4); $ = np.frombuffer($bytes, "u1")', '$[1] = NUMBER', '$bytes'),
  value(
    '$ = np.zeros(3); $wide = np.broadcast_to($, (2, 3))',
    '$[1] = NUMBER',
    '$wide.tolist(), $wide.flags.writeable',
  ),
  value('$list = []; $ = np.array([$list, None, np.nan], object)', '$[0].append(NUMBER)', '$list, $[2] is np.nan'),
  value('$base = np.zeros(2, [("a", "i4"), ("b", "U2")]); $ = $base["a"]', '$[0] += NUMBER', '$base'),
  value('$ = np.ma.array([1, 2, 3], mask=[0, 1, 0], fill_value=9)', '$[NUMBER % 3] = np.ma.masked', '$.filled()'),
  value('$ = np.array(["2020-01-01"], "M8[D]")', '$[0] += np.timedelta64(NUMBER, "D")'),
  value('$ = np.array(["a", "b"], "T")', '$[0] += "NUMBER"'),
  value('$ = {np.nan: 0, np.float32(1): 0}', '$[np.nan] += NUMBER'),
  value('$ = np.random.default_rng(1)', '$.random()', '$.random()'),
  value('$ = np.random; $.seed(1)', '$.rand()', '$.rand()'),
  value(
    '$ = pd.DataFrame({"n": [1, 2], "s": ["a", None]})',
    '$.loc[0, "n"] += NUMBER',
    '$.to_dict(), $.dtypes.tolist()',
  ),
  value(
    '$ = pd.DataFrame({"n": [1.0, 2]}); $column = $["n"]',
    '$.iloc[0, 0] = NUMBER',
    '$.n.tolist(), $column.tolist()',
  ),
  value(
    '$frame = pd.DataFrame({"n": [1.0, 2]}); $ = $frame[:1]',
    '$.iloc[0, 0] = NUMBER',
    '$.n.tolist(), $frame.n.tolist()',
  ),
  value('$ = np.zeros((2, 2)); $frame = pd.DataFrame($, copy=False)', '$[0, 1] += NUMBER', '$frame.values.tolist()'),
  value('$ = pd.Series([1.0, 2]); $values = $.to_numpy()', '$.iloc[0] = NUMBER', '$values'),
  value('$ = pd.DataFrame({"n": [1]}); $.name = "a"', '$.name += "NUMBER"; $.attrs["n"] = NUMBER', '$.name, $.attrs'),
  value(
    '$ = pd.DataFrame({"n": [1]})',
    '$["cNUMBER"] = pd.Categorical(["a"], ["b", "a"], ordered=True)',
    '$.dtypes.tolist()',
  ),
  value('$ = pd.Series([1, 2], pd.date_range("2020", periods=2, tz="UTC"))', '$.index.name = "nNUMBER"', '$.index'),
  value('$ = pd.Series([1, 2]); $index = $.index', '$.index.name = "nNUMBER"', '$index.name'),
  value('$ = pd.Series([1, None], pd.MultiIndex.from_tuples([(1, "a"), (2, "b")]), "Int64")', '$.iloc[1] = NUMBER'),
  value('$list = []; $ = pd.Series([$list, {}])', '$[0].append(NUMBER)', '$list'),
  value('$ = pd.Series(["a", "b"] * 20_000)', '$.iloc[NUMBER] = "c"', '$.value_counts().to_dict()'),
  value(
    '$ = pd.DataFrame({"k": [1, 1], "n": [1, 2]}); $groups = $.groupby("k")',
    '$.loc[0, "n"] = NUMBER',
    '$groups.n.sum().tolist()',
  ),
  value('$frame = pd.DataFrame({"n": [1]}); $ = $frame.loc', '$[0, "n"] = NUMBER', '$frame.n.tolist()'),
  value('$ = [pa.table({"n": [1, 2, 3]})]', '$.append($[0].slice(NUMBER % 3))', '[each.to_pydict() for each in $]'),
]

export const OF_OTHER_PACKAGES: Value[] = [
  value(
    'import scipy.sparse\n$ = scipy.sparse.csr_array(np.eye(2)); $data = $.data',
    '$.data[0] += NUMBER',
    '$.toarray().tolist(), $data',
  ),
  value(
    'import networkx\n$ = networkx.path_graph(2); $nodes = $.nodes',
    '$.add_edge(0, NUMBER)',
    'list($nodes), list($.edges)',
  ),
  value('import PIL.Image, PIL.ImageDraw\n$ = PIL.Image.new("L", (2, 1))', '$.putpixel((0, 0), NUMBER)', '$.tobytes()'),
  value(
    'import bs4\n$soup = bs4.BeautifulSoup("<p><b>a</b></p>", "html.parser"); $ = $soup.b',
    '$["n"] = "NUMBER"',
    '$soup',
  ),
  value(
    'import openpyxl\n$book = openpyxl.Workbook(); $ = $book.active',
    '$.append([NUMBER])',
    'list($book.active.values), $.column_dimensions["C"].width',
  ),
  value(
    'import sympy\n$x = sympy.Symbol("x", positive=True); $ = sympy.Matrix([$x, sympy.Function("f")($x)])',
    '$[0] **= NUMBER % 3 + 1',
    '$.diff($x)',
  ),
  value(
    'import sklearn.linear_model\n$ = sklearn.linear_model.Ridge().fit([[0], [1]], [0, 1])',
    '$.fit([[0], [1]], [0, NUMBER])',
    '$.predict([[2]])',
  ),
  value(
    'import matplotlib.figure\n$figure = matplotlib.figure.Figure(); $ = $figure.subplots()',
    '$.plot([NUMBER])',
    '[each.get_color() for each in $figure.axes[0].lines]',
  ),
  value(
    'import attrs\n@attrs.define\nclass $Kind:\n    n: int = attrs.field(default=0, converter=int)\n$ = $Kind()',
    '$.n = "NUMBER"',
    '$, attrs.asdict($Kind("1"))',
  ),
  value('import requests\n$ = requests.Session()', '$.headers["N"] = "NUMBER"', '$.headers.get("n")'),
  { ...value('import lxml.etree\n$ = lxml.etree.Element("a")', '$.set("n", "NUMBER")', '$.attrib'), isLost: true },
  {
    ...value(
      'import duckdb\n$ = duckdb.connect()',
      '$.execute("set variable n = NUMBER")',
      `$.sql("select getvariable('n')").fetchall()`,
    ),
    isLost: true,
  },
]
