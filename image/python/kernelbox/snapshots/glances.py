"""
Recognises a cell that only looks at pandas tables, such as `df.head()`, so that those need not be read again. It
accepts only what is listed here, in the whole cell. `Ledger` and `Survey` check what the code alone cannot show.
"""

import ast
import sys
from typing import Any

from .kinds import ATOMS

_SYNTAX = (
    *(ast.Module, ast.Expr, ast.Load, ast.Constant, ast.Tuple, ast.List, ast.Dict, ast.Subscript, ast.Slice),
    *(ast.JoinedStr, ast.FormattedValue, ast.BinOp, ast.UnaryOp, ast.Compare, ast.operator, ast.unaryop, ast.cmpop),
)
_BUILT_INS = {"print", "display", "len", "list", "dict", "sorted", "round", "int", "float", "str", "repr"}
#: None of these changes its object or calls a method that it is given by name, as `agg` does.
_ATTRIBUTES = set(
    "shape size ndim empty columns index dtype dtypes name T loc iloc at iat head tail sample info describe "
    "memory_usage isna isnull notna notnull isin between duplicated dropna unique nunique value_counts count any all "
    "sum mean median std var min max idxmin idxmax quantile corr abs round nlargest nsmallest groupby unstack "
    "sort_values sort_index reset_index tolist to_list to_dict to_string to_markdown".split()
)
#: `None` is `**options`.
_WRITING_KEYWORDS = {"inplace", "out", None}
#: pandas 1 takes `inplace` as a later argument.
_MAX_ARGUMENTS = 2


def tables_in(cell: ast.Module, namespace: dict[str, Any]) -> set[str]:
    """The names of the tables, or none if the cell may do more than look."""
    if "pandas" not in sys.modules or not all(type(statement) is ast.Expr for statement in cell.body):
        return set()
    tables = set()
    for node in ast.walk(cell):
        if isinstance(node, ast.Name) and node.id.startswith("_"):
            return set()  # The history has moved on since the cell used it.
        if isinstance(node, ast.Name) and _is_table(namespace.get(node.id)):
            tables.add(node.id)
        elif not _only_looks(node, namespace):
            return set()
    return tables


def _only_looks(node: ast.AST, namespace: dict[str, Any]) -> bool:
    if isinstance(node, ast.Name):
        return _is_label(namespace[node.id]) if node.id in namespace else node.id in _BUILT_INS
    if isinstance(node, ast.Attribute):
        owner = namespace.get(node.value.id) if isinstance(node.value, ast.Name) else None
        if not _is_table(owner):
            return node.attr in _ATTRIBUTES
        # What its class lacks is a column.
        return node.attr not in vars(owner) and (node.attr in _ATTRIBUTES or not _has(type(owner), node.attr))
    if isinstance(node, ast.Call):
        is_method = isinstance(node.func, ast.Attribute)
        return len(node.args) <= _MAX_ARGUMENTS if is_method else isinstance(node.func, ast.Name)
    if isinstance(node, ast.keyword):
        return node.arg not in _WRITING_KEYWORDS
    return isinstance(node, _SYNTAX)


def _has(kind: type, attribute: str) -> bool:
    return any(attribute in vars(base) for base in kind.__mro__)


def _is_table(value: object) -> bool:
    pandas = vars(sys.modules["pandas"])
    return type(value) is pandas.get("DataFrame") or type(value) is pandas.get("Series")


def _is_label(value: Any) -> bool:
    """Or a list of them."""
    return type(value) in ATOMS or (type(value) is list and ATOMS.issuperset(map(type, value)))
