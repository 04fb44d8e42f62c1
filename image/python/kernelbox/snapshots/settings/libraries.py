"""The settings of the default image's packages, and of plotly."""

import importlib
import sys
from functools import cache
from typing import Any

from ...absent import ABSENT
from .frozen import Same
from .tracker import Setting, Values, each_key, mapping, put, put_attribute, single

_COLOR_CODES = "bgrmyck"
_PRINTABLE_HOOKS = ("_repr_latex_", "_repr_png_", "_repr_svg_")


def _read_numpy_random(random: Any) -> object:
    state = random.get_state(legacy=False)
    if state["bit_generator"] != "MT19937":
        return state["bit_generator"], importlib.import_module("pickle").dumps(state)
    words = state["state"]
    return "MT19937", words["key"].tobytes(), words["pos"], state["has_gauss"], state["gauss"]


def _write_numpy_random(random: Any, state: tuple[Any, ...]) -> None:
    kind, data, *rest = state
    if kind != random.get_state(legacy=False)["bit_generator"]:
        random.set_bit_generator(getattr(random, kind)())
    if kind == "MT19937":
        random.set_state((kind, sys.modules["numpy"].frombuffer(data, "uint32"), *rest))
    else:
        random.set_state(importlib.import_module("pickle").loads(data))


def _write_print_options(numpy: Any, values: Values) -> None:
    """All at once, since each call resets the formatter."""
    numpy.set_printoptions(**{**numpy.get_printoptions(), **values})


@cache
def _pandas_places(_count: int) -> list[tuple[str, Values, str]]:
    config = sys.modules["pandas._config.config"]
    return [(name, *config._get_root(name)) for name in config._registered_options]


def _read_pandas(_: Any) -> Values:
    """Not with `get_option`, which takes long and warns of deprecated options."""
    places = _pandas_places(len(sys.modules["pandas._config.config"]._registered_options))
    return {name: group[key] for name, group, key in places}


def _write_pandas(pandas: Any, name: str, value: Any) -> None:
    options = sys.modules["pandas._config.config"]._registered_options
    if name in options and value is not ABSENT:
        with sys.modules["warnings"].catch_warnings(record=True):
            pandas.set_option(name, value)
    elif value is not ABSENT and not name.startswith("plotting."):  # Those appear with the first plot.
        raise LookupError(f"this pandas has no option {name}")


def _read_accessors(pandas: Any) -> Values:
    """Only those of cells, since a library registers its own when it is imported."""
    found = {}
    for kind in (pandas.DataFrame, pandas.Series, pandas.Index):
        for name in kind._accessors:
            accessor = getattr(vars(kind).get(name), "_accessor", None)
            if accessor and accessor.__module__ == "__main__":
                found[kind.__name__, name] = accessor
    return found


def _write_accessor(pandas: Any, key: tuple[str, str], accessor: Any) -> None:
    kind, name = key
    put_attribute(getattr(pandas, kind), name, ABSENT)
    getattr(pandas, kind)._accessors.discard(name)
    if accessor is not ABSENT:
        getattr(pandas.api.extensions, f"register_{kind.lower()}_accessor")(name)(accessor)


def _read_progress(_: Any) -> object:
    """The class and the options of the last call of `tqdm.pandas`."""
    method = vars(sys.modules["pandas"].DataFrame).get("progress_apply") if "pandas" in sys.modules else None
    if method is None:
        return None
    cells = dict(zip(method.__code__.co_freevars, method.__closure__, strict=True))
    return cells["cls"].cell_contents, cells["tqdm_kwargs"].cell_contents


def _write_progress(_: Any, state: Any) -> None:
    if state:
        state[0].pandas(**state[1])
    else:
        put_attribute(sys.modules["pandas"].DataFrame, "progress_apply", ABSENT)


def _read_rc(matplotlib: Any) -> Values:
    """Not through `rcParams` itself, which would choose a backend. Choosing one changes `backend_fallback`."""
    values = dict(dict.items(matplotlib.rcParams))
    del values["backend_fallback"]
    return values


def _write_rc(matplotlib: Any, name: str, value: Any) -> None:
    if name == "backend" and isinstance(value, str):
        matplotlib.use(value)
    else:
        put(matplotlib.rcParams, name, value)


def _read_colormaps(matplotlib: Any) -> Values:
    """Without seaborn's, which it registers when it is imported."""
    registry, of_seaborn = matplotlib.colormaps, getattr(sys.modules.get("seaborn.cm"), "__dict__", ())
    added = list(registry._cmaps.items())[len(registry._builtin_cmaps) :]
    return {name: Same(colormap) for name, colormap in added if name not in of_seaborn}


def _write_colormap(matplotlib: Any, name: str, colormap: Any) -> None:
    put(matplotlib.colormaps._cmaps, name, colormap)


def _read_color_codes(colors: Any) -> Values:
    """seaborn's themes change these."""
    named = colors.get_named_colors_mapping()
    return {code: named[code] for code in _COLOR_CODES}


_font_files: dict[int, Values] = {}


def _read_fonts(fonts: Any) -> Values:
    listed = fonts.fontManager.ttflist
    if len(listed) not in _font_files:
        _font_files.clear()
        _font_files[len(listed)] = dict.fromkeys((each.fname for each in listed), True)
    return _font_files[len(listed)]


def _write_font(fonts: Any, path: str, value: Any) -> None:
    manager = fonts.fontManager
    manager.ttflist[:] = [each for each in manager.ttflist if each.fname != path]
    manager._findfont_cached.cache_clear()
    _font_files.clear()
    if value is not ABSENT:
        manager.addfont(path)


def _read_printable(_: Any) -> Values:
    members = vars(sys.modules["sympy.core._print_helpers"].Printable)
    return {name: None if members[name] is members["_repr_disabled"] else members[name] for name in _PRINTABLE_HOOKS}


def _write_printable(_: Any, name: str, hook: Any) -> None:
    printable = sys.modules["sympy.core._print_helpers"].Printable
    setattr(printable, name, hook or printable._repr_disabled)


def _read_pdf_fonts(metrics: Any) -> Values:
    """The standard fonts register themselves when they are used."""
    fonts = metrics._fonts.items()
    files = {name: font.face.filename for name, font in fonts if type(font).__name__ == "TTFont"}
    return {**files, **{name: None for name, font in fonts if type(font).__name__ == "UnicodeCIDFont"}}


def _write_pdf_font(metrics: Any, name: str, path: Any) -> None:
    if path is ABSENT:
        del metrics._fonts[name]
    elif path is None:
        metrics.registerFont(importlib.import_module("reportlab.pdfbase.cidfonts").UnicodeCIDFont(name))
    else:
        metrics.registerFont(importlib.import_module("reportlab.pdfbase.ttfonts").TTFont(name, path))


def _read_yaml(yaml: Any) -> Values:
    """Only what cells added, since a library adds its own when it is imported."""
    found = {}
    for owner in ("SafeLoader", "FullLoader", "Loader", "UnsafeLoader", "SafeDumper", "Dumper"):
        members = vars(getattr(yaml, owner))
        for table in ("yaml_constructors", "yaml_multi_constructors", "yaml_representers", "yaml_multi_representers"):
            if table in members:
                added = [pair for pair in members[table].items() if getattr(pair[1], "__module__", "") == "__main__"]
                if added:
                    found[owner, table] = added
    return found


def _write_yaml(yaml: Any, key: tuple[str, str], added: Any) -> None:
    owner = getattr(yaml, key[0])
    inherited = getattr(super(owner, owner), key[1])
    others = {
        tag: each for tag, each in getattr(owner, key[1]).items() if getattr(each, "__module__", "") != "__main__"
    }
    setattr(owner, key[1], {**inherited, **others, **dict(() if added is ABSENT else added)})


SETTINGS = (
    single("numpy's random state", "numpy.random", _read_numpy_random, _write_numpy_random),
    Setting(
        "numpy's print options", "numpy", lambda numpy: numpy.get_printoptions(), _write_print_options, per_shell=True
    ),
    Setting(
        "numpy's error handling",
        "numpy",
        lambda numpy: {**numpy.geterr(), "call": numpy.geterrcall()},
        each_key(lambda numpy, key, value: numpy.seterrcall(value) if key == "call" else numpy.seterr(**{key: value})),
        per_shell=True,
    ),
    Setting("pandas' options", "pandas", _read_pandas, each_key(_write_pandas)),
    Setting("pandas' accessors", "pandas", _read_accessors, each_key(_write_accessor)),
    single("tqdm.pandas()", "tqdm", _read_progress, _write_progress),
    Setting("matplotlib's rcParams", "matplotlib", _read_rc, each_key(_write_rc)),
    Setting("matplotlib's colormaps", "matplotlib", _read_colormaps, each_key(_write_colormap)),
    Setting(
        "matplotlib's color codes",
        "matplotlib.colors",
        _read_color_codes,
        each_key(lambda colors, code, color: put(colors.get_named_colors_mapping(), code, color)),
    ),
    Setting("matplotlib's fonts", "matplotlib.font_manager", _read_fonts, each_key(_write_font)),
    mapping("sympy's print settings", "sympy", lambda sympy: sympy.printing.printer.Printer._global_settings),
    Setting("sympy's display", "sympy", _read_printable, each_key(_write_printable)),
    Setting(
        "mpmath's precision",
        "mpmath",
        lambda mpmath: {"prec": mpmath.mp.prec, "pretty": mpmath.mp.pretty},
        each_key(lambda mpmath, name, value: setattr(mpmath.mp, name, value)),
    ),
    Setting(
        "scikit-learn's config",
        "sklearn",
        lambda sklearn: sklearn.get_config(),
        each_key(lambda sklearn, name, value: sklearn.set_config(**{name: value})),
    ),
    Setting(
        "scipy's error handling",
        "scipy.special",
        lambda special: special.geterr(),
        lambda special, values: special.seterr(**values),
    ),
    Setting("reportlab's fonts", "reportlab.pdfbase.pdfmetrics", _read_pdf_fonts, each_key(_write_pdf_font)),
    Setting("yaml's constructors and representers", "yaml", _read_yaml, each_key(_write_yaml)),
    single(
        "plotly's default template",
        "plotly.io._templates",
        lambda module: module.templates.default,
        lambda module, name: setattr(module.templates, "default", name),
    ),
)
