export const IMPORTS = `import array, collections, dataclasses, decimal, functools, gc, io, os, re, sqlite3, struct, sys, tempfile, types, typing, weakref
import numpy as np, pandas as pd, scipy.stats
class Plain: pass`

/** By name: a cell before the restart, a cell after it, and that cell's value. */
export const CASES: Record<string, [before: string, after: string, value: string]> = {
  'attributes of tables': [
    `frame = pd.DataFrame({"a": ["x"]}).set_flags(allows_duplicate_labels=False); frame.name = "sales"; frame.attrs["unit"] = "kg"
column = frame["a"].copy(); column.source = frame; column.str.upper()`,
    'frame.name, frame.attrs, frame.flags.allows_duplicate_labels, column.source is frame, column.name, list(frame)',
    "('sales', {'unit': 'kg'}, False, True, 'a', ['a'])",
  ],
  memoryviews: [
    `raw = bytearray(range(8)); whole = memoryview(raw); middle = whole[2:6].cast("H"); back = whole[6:0:-2].toreadonly()
grid = np.zeros((2, 2)); of_grid = grid.data; of_bytes = memoryview(b"abc")[1:]
with memoryview(b"a") as released: pass`,
    'middle[0] = 0x0909; of_grid[1, 0] = 5\nlist(whole), list(back), back.readonly, float(grid[1, 0]), bytes(of_bytes), "released" in repr(released)',
    "([0, 1, 9, 9, 4, 5, 6, 7], [6, 4, 9], True, 5.0, b'bc', True)",
  ],
  'objects hashed by their attributes, in a cycle': [
    `@dataclasses.dataclass(frozen=True, slots=True)
class Spot: x: int; near: dict = dataclasses.field(default_factory=dict, compare=False)
class Person:
    def __init__(self, name): self.friends, self.name, self.home = set(), name, (Plain, 1)
    def __hash__(self): return hash((self.name, self.home))
    def __eq__(self, other): return self.name == other.name
ann, bob = Person("ann"), Person("bob"); ann.friends.add(bob); bob.friends.add(ann)
here, there = Spot(1), Spot(2); here.near[there] = 5; there.near[here] = 6`,
    'ann in bob.friends, bob in ann.friends, list(vars(ann)), here.near[there], there.near[here]',
    "(True, True, ['friends', 'name', 'home'], 5, 6)",
  ],
  'an object that keeps the hash of a string': [
    `class Key:
    def __init__(self, text): self.hash = hash(text)
    def __hash__(self): return self.hash
    def __eq__(self, other): return self.hash == other.hash
keyed = {Key("a")}`,
    'Key("a") in keyed',
    'True',
  ],
  'single dispatch': [
    `@functools.singledispatch
def kind(value): return "other"
@kind.register
def _(value: int): return "int"
class Shape:
    @functools.singledispatchmethod
    def grow(self, by): return "any"
    @grow.register
    def _(self, by: str): return "text"
kind(True), Shape().grow("")`,
    'kind.register(list, lambda _: "list")\nkind(True), kind([]), kind(""), Shape().grow("a"), Shape().grow(1)',
    "('int', 'list', 'other', 'text', 'any')",
  ],
  'type aliases and generics': [
    `type V = list[int]
type Pair[K, *Rest] = tuple[K, *Rest]
type Tree[L] = L | list[Tree[L]]
class Box[Item: int]:
    def get(self) -> Item: ...
def first[Each, **P](items: list[Each]) -> Each: return items[0]
T = typing.TypeVar("T", int, str); UserId = typing.NewType("UserId", int)
class Old(typing.Generic[T]): pass`,
    'V.__value__, V.__module__, Pair[int, str], Tree.__value__, Box[int], Box.__type_params__, first([1]), Old.__parameters__[0] is T, UserId(3)',
    "(list[int], '__main__', Pair[int, str], typing.Union[L, list[Tree[L]]], __main__.Box[int], (Item,), 1, True, 3)",
  ],
  'views of a dict': [
    'stock = {"a": 1}; names = stock.keys(); guarded = types.MappingProxyType(stock); ordered = collections.OrderedDict(); pairs = ordered.items()',
    'stock["b"] = ordered["c"] = 2\nlist(names), guarded["b"], list(pairs)',
    "(['a', 'b'], 2, [('c', 2)])",
  ],
  'weak references': [
    `parent = Plain(); parent.child = Plain(); parent.child.up = weakref.ref(parent); dead = weakref.ref(Plain())
target = Plain(); by_name = weakref.WeakValueDictionary(a=target); by_key = weakref.WeakKeyDictionary({target: 1})`,
    'alive = by_name["a"] is target, by_key[target]; del target\nparent.child.up() is parent, dead(), alive, len(by_name), len(by_key)',
    '(True, None, (True, 1), 0, 0)',
  ],
  matches: [
    'found = list(re.finditer(r"(?<=-)(?P<n>\\d)", "-1-2")); full = re.fullmatch("a|ab", "ab"); layout = struct.Struct("<H")',
    '[(each["n"], each.span()) for each in found], full[0], layout.pack(1)',
    "([('1', (1, 2)), ('2', (3, 4))], 'ab', b'\\x01\\x00')",
  ],
  'closed files': [
    `with open("a.txt", "x", encoding="latin-1") as text, open("a.txt", "rb") as binary, io.StringIO() as memory: text.write("kept")
with tempfile.NamedTemporaryFile(delete=False, dir=".") as temporary: pass
out = sys.stdout`,
    'text, binary.closed, binary.name, memory.closed, os.path.exists(temporary.name), open("a.txt").read(), out is sys.stdout',
    "(<_io.TextIOWrapper name='a.txt' mode='x' encoding='latin-1'>, True, 'a.txt', True, True, 'kept', True)",
  ],
  'a database in memory': [
    `db = sqlite3.connect(":memory:"); db.row_factory = sqlite3.Row; db.execute("pragma foreign_keys = 1")
with db: db.execute("create table t(n)"); db.executemany("insert into t values (?)", [(n,) for n in range(5000)])
empty = sqlite3.connect(":memory:"); done = sqlite3.connect("file.db"); done.close()`,
    'db.execute("insert into t select * from t"); empty.execute("create table t(n)")\ndict(db.execute("select count(*) n, (select * from pragma_foreign_keys) keys from t").fetchone())',
    "{'n': 10000, 'keys': 1}",
  ],
  "a module's own objects": [
    'context = decimal.getcontext(); normal = scipy.stats.norm()',
    'context.prec = 3; np.random.seed(1)\ndecimal.Decimal(1) / 3, round(float(normal.rvs()), 3)',
    "(Decimal('0.333'), 1.624)",
  ],
}
