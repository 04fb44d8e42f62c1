"""What cells changed in their shell's IPython. These settings get that in place of a module, and read only changes."""

import sys
from types import FunctionType, MethodType
from typing import Any

from ...absent import ABSENT
from .frozen import Same
from .tracker import Setting, Values, each_key, put

_MODULE = "IPython.core.interactiveshell"
_TEXT = "text/plain"
_TEXT_DEFAULTS = {"float_precision": "", "pprint": True, "max_seq_length": 1000}
_AUTORELOAD = ("enabled", "check_all", "autoload_obj", "modules", "skip_modules")


def _is_of_cell(value: object) -> bool:
    return getattr(value, "__module__", None) == "__main__"


def _read_extensions(ipython: Any) -> Values:
    found: Values = dict.fromkeys(sorted(ipython.extension_manager.loaded))
    for name in found:
        if name.rpartition(".")[2] == "autoreload":
            reloader = ipython.magics_manager.registry["AutoreloadMagics"]._reloader
            found[name] = {key: getattr(reloader, key) for key in _AUTORELOAD}
    return found


def _write_extension(ipython: Any, name: str, state: Any) -> None:
    manager = ipython.extension_manager
    if state is not ABSENT:
        manager.load_extension(name)
    if name.rpartition(".")[2] == "autoreload":  # It has no way to unload, so it is switched off.
        reloader = ipython.magics_manager.registry["AutoreloadMagics"]._reloader
        vars(reloader).update({"enabled": False} if state is ABSENT else state)
    elif state is ABSENT:
        manager.unload_extension(name)


def _read_magics(ipython: Any) -> Values:
    found: Values = {}
    for kind, table in ipython.magics_manager.magics.items():
        first = ipython.first_magics[kind]
        for name, magic in table.items() if table != first else ():
            if type(magic) is MethodType or magic is first.get(name):
                continue
            if type(magic) is FunctionType:
                if _is_of_cell(magic):
                    found[kind, name] = magic
            elif type(magic).__name__ == "Alias":
                found[kind, name] = magic.cmd
            elif type(magic).__name__ == "MagicAlias":
                found[kind, name] = magic.magic_name, magic.magic_params
    for name, magics in ipython.magics_manager.registry.items():
        if _is_of_cell(type(magics)):
            found["class", name] = type(magics)
    return found


def _write_magic(ipython: Any, key: tuple[str, str], magic: Any) -> None:
    manager, (kind, name) = ipython.magics_manager, key
    if kind == "class" and magic is ABSENT:
        for each, table in manager.registry.pop(name).magics.items():
            for method in table:
                put(manager.magics[each], method, ipython.first_magics[each].get(method, ABSENT))
    elif kind == "class":
        manager.register(magic)
    elif magic is ABSENT:
        put(manager.magics[kind], name, ipython.first_magics[kind].get(name, ABSENT))
    elif type(magic) is str:
        ipython.alias_manager.define_alias(name, magic)
    elif type(magic) is tuple:
        manager.register_alias(name, magic[0], kind, magic[1])
    else:
        manager.register_function(magic, kind, name)


def _read_formatters(ipython: Any) -> Values:
    formatters = ipython.display_formatter.formatters
    text = formatters[_TEXT]
    found: Values = {name: now for name, usual in _TEXT_DEFAULTS.items() if (now := getattr(text, name)) != usual}
    for media_type, formatter in formatters.items():
        if formatter.type_printers and (added := _added_printers(formatter)):
            found[media_type] = [(kind, Same(printer)) for kind, printer in added]
    return found


def _added_printers(formatter: Any) -> list[tuple[type, Any]]:
    """Those of cells, and of `sympy.init_printing`. Other libraries add theirs again when they need them."""
    printers = formatter.type_printers.items()
    return [
        pair for pair in printers if getattr(pair[1], "__module__", "") in ("__main__", "sympy.interactive.printing")
    ]


def _write_formatter(ipython: Any, key: str, value: Any) -> None:
    formatters = ipython.display_formatter.formatters
    if key in _TEXT_DEFAULTS:
        setattr(formatters[_TEXT], key, _TEXT_DEFAULTS[key] if value is ABSENT else value)
        return
    usual = sys.modules["IPython.lib.pretty"]._type_pprinters if key == _TEXT else {}
    for kind, _ in _added_printers(formatters[key]):
        put(formatters[key].type_printers, kind, usual.get(kind, ABSENT))
    formatters[key].type_printers.update(() if value is ABSENT else value)


def _hooks(ipython: Any) -> dict[str, list[Any]]:
    lists = ("ast_transformers", "input_transformers_cleanup", "input_transformers_post")
    return {**ipython.events.callbacks, **{name: getattr(ipython, name) for name in lists}}


def _read_hooks(ipython: Any) -> Values:
    return {
        name: added
        for name, hooks in _hooks(ipython).items()
        if hooks and (added := [Same(each) for each in hooks if _is_of_cell(each)])
    }


def _write_hooks(ipython: Any, name: str, added: Any) -> None:
    hooks = _hooks(ipython)[name]
    hooks[:] = [each for each in hooks if not _is_of_cell(each)] + ([] if added is ABSENT else added)


def _read_config(ipython: Any) -> Values:
    """`%config` merges its line into the config of every configurable."""
    sections = ipython.config.items()
    return {
        (section, name): value
        for section, values in sections
        for name, value in values.items()
        if ipython.first_config.get(section, {}).get(name, ABSENT) != value
    }


def _write_config(ipython: Any, key: tuple[str, str], value: Any) -> None:
    section, name = key
    getattr(ipython.magics_manager, "load_all_lazy_magics", lambda: None)()
    for each in set(ipython.configurables):
        if value is not ABSENT:
            each.update_config(type(ipython.config)({section: {name: value}}))
            continue
        first = ipython.first_config.get(section, {}).get(name, ABSENT)
        put(each.config[section], name, first)
        if section in each.section_names() and each.has_trait(name):
            setattr(each, name, each.trait_defaults(name) if first is ABSENT else first)


SETTINGS = (
    Setting("IPython's extensions", _MODULE, _read_extensions, each_key(_write_extension), per_shell=True),
    Setting("IPython's magics and aliases", _MODULE, _read_magics, each_key(_write_magic), per_shell=True),
    Setting("IPython's formatters", _MODULE, _read_formatters, each_key(_write_formatter), per_shell=True),
    Setting("IPython's hooks", _MODULE, _read_hooks, each_key(_write_hooks), per_shell=True),
    Setting("IPython's %config", _MODULE, _read_config, each_key(_write_config), per_shell=True),
)
