"""The settings of the standard library."""

import os
import struct
import sys
import time
from operator import attrgetter
from typing import Any

from ...absent import ABSENT
from ...project.detection import project
from .tracker import Setting, Values, each_key, mapping, single

_TWISTER = struct.Struct("<625I")
_DIALECT_FIELDS = "delimiter doublequote escapechar lineterminator quotechar quoting skipinitialspace strict".split()
_DIALECT = attrgetter(*_DIALECT_FIELDS)
_last_umask = 0o022


def _read_environment(_: Any) -> Values:
    """Without what the kernel sets for itself, and for the project."""
    values: Values = vars(os.environ)["_data"].copy()
    values.pop(b"KERNELBOX_OWNER", None)
    for name, value in project.variables.items():
        if values.get(name) == value:
            del values[name]
    if project.path_prefix and b"PATH" in values:
        values[b"PATH"] = values[b"PATH"].removeprefix(project.path_prefix)
    return values


def _write_variable(_: Any, name: bytes, value: Any) -> None:
    if value is ABSENT:
        value = project.variables.get(name)
    elif name == b"PATH" and project.path_prefix not in value:
        value = project.path_prefix + value
    if value is None:
        os.environb.pop(name, None)
    else:
        os.environb[name] = value
    if name == b"TZ":
        time.tzset()


def _read_limits(_: Any) -> Values:
    names = ("recursionlimit", "switchinterval", "_int_max_str_digits")
    return {name: getattr(sys, f"get{name}")() for name in names if hasattr(sys, f"get{name}")}


def _read_random(random: Any) -> object:
    version, words, next_gauss = random.getstate()
    return version, _TWISTER.pack(*words), next_gauss


def _read_decimal(decimal: Any) -> Values:
    context = decimal.getcontext()
    values = {name: getattr(context, name) for name in ("prec", "rounding", "Emin", "Emax", "capitals", "clamp")}
    flags, traps = context.__reduce__()[1][-2:]
    return {**values, "flags": flags, "traps": traps}


def _write_decimal(decimal: Any, name: str, value: Any) -> None:
    context = decimal.getcontext()
    setattr(context, name, {each: each in value for each in context.flags} if name in ("flags", "traps") else value)


def _read_warnings(warnings: Any) -> Values:
    """Counted from the end, so that a new filter leaves the others as they are."""
    filters = warnings.filters
    if filters != _known_filters[0]:
        keys = [
            (action, _text(message), f"{kind.__module__}.{kind.__qualname__}", _text(module), line)
            for action, message, kind, module, line in filters
        ]
        pairs = enumerate(zip(reversed(keys), reversed(filters), strict=True))
        _known_filters[:] = list(filters), {key: (rank, each) for rank, (key, each) in pairs}
    return _known_filters[1]  # type: ignore[no-any-return]


_known_filters: list[Any] = [[], {}]


def _text(pattern: Any) -> str:
    return str(getattr(pattern, "pattern", pattern))


def _write_warnings(warnings: Any, values: Values) -> None:
    kept = {key: each for key, each in _read_warnings(warnings).items() if key not in values}
    wanted = [each for each in (*kept.values(), *values.values()) if each is not ABSENT]
    warnings.resetwarnings()  # This also makes Python forget which warnings it has shown.
    warnings.filters[:] = [each for _, each in reversed(sorted(wanted, key=lambda ranked: ranked[0]))]


def _read_umask(_: Any) -> int:
    """It can only be read by setting it. Setting the last known value keeps it right for threads meanwhile."""
    global _last_umask
    mask = os.umask(_last_umask)
    if mask != _last_umask:
        os.umask(_last_umask := mask)
    return mask


def _read_csv(csv: Any) -> Values:
    dialects = {name: _DIALECT(csv.get_dialect(name)) for name in csv.list_dialects()}
    return {**dialects, None: csv.field_size_limit()}


def _write_csv(csv: Any, name: str | None, value: Any) -> None:
    if name is None:
        csv.field_size_limit(value)
    elif value is ABSENT:
        csv.unregister_dialect(name)
    else:
        csv.register_dialect(name, **dict(zip(_DIALECT_FIELDS, value, strict=True)))


def _write_collector(gc: Any, state: tuple[bool, tuple[int, ...]]) -> None:
    (gc.enable if state[0] else gc.disable)()
    gc.set_threshold(*state[1])


def _read_start_method(context: Any) -> object:
    """Starting a process fixes the default method, which is no choice of a cell."""
    chosen = context._default_context._actual_context
    return None if chosen in (None, context._default_context._default_context) else chosen.get_start_method()


ENVIRONMENT = Setting("os.environ", "os", _read_environment, each_key(_write_variable))
LIMITS = Setting(
    "the limits of sys", "sys", _read_limits, each_key(lambda _, name, value: getattr(sys, f"set{name}")(value))
)

SETTINGS = (
    ENVIRONMENT,
    LIMITS,
    single(
        "random's state",
        "random",
        _read_random,
        lambda random, state: random.setstate((state[0], _TWISTER.unpack(state[1]), state[2])),
    ),
    Setting("decimal's context", "decimal", _read_decimal, each_key(_write_decimal), per_shell=True),
    Setting("the filters of warnings", "warnings", _read_warnings, _write_warnings),
    single("sys.argv", "sys", lambda _: sys.argv, lambda _, value: setattr(sys, "argv", value)),
    single("the umask", "os", _read_umask, lambda _, mask: os.umask(mask)),
    single(
        "the locale",
        "locale",
        lambda locale: locale.setlocale(locale.LC_ALL),
        lambda locale, name: locale.setlocale(locale.LC_ALL, name),
    ),
    Setting("csv's dialects", "csv", _read_csv, each_key(_write_csv)),
    single(
        "socket's default timeout",
        "socket",
        lambda socket: socket.getdefaulttimeout(),
        lambda socket, seconds: socket.setdefaulttimeout(seconds),
    ),
    single("the garbage collector's settings", "gc", lambda gc: (gc.isenabled(), gc.get_threshold()), _write_collector),
    single(
        "calendar's first weekday",
        "calendar",
        lambda calendar: calendar.firstweekday(),
        lambda calendar, day: calendar.setfirstweekday(day),
    ),
    single(
        "multiprocessing's start method",
        "multiprocessing.context",
        _read_start_method,
        lambda context, method: context._default_context.set_start_method(method, force=True),
    ),
    mapping("sqlite3's converters", "sqlite3", lambda sqlite3: sqlite3.converters),
    single(
        "sqlite3's adapters",
        "sqlite3",
        lambda sqlite3: sqlite3.adapters,
        lambda sqlite3, adapters: (sqlite3.adapters.clear(), sqlite3.adapters.update(adapters)),
    ),
)
