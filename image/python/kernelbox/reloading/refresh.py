"""Reloads what was edited, and words the notes about it."""

import sys
from collections.abc import Collection

from ..libraries import library_of
from ..shell import OPEN_SHELLS
from . import sources

_MAX_LISTED = 6

# The edits that could not be imported, and the note about them. They are tried again after the next edit.
_failure: tuple[dict[str, sources.Stamp], str] | None = None


def refresh() -> str | None:
    """Returns a note if anything was edited."""
    global _failure
    if "_pytest" in sys.modules:
        _forget_test_modules()
    edited = sources.edited() if sources.imported else None
    if not edited:
        return None
    if _failure and _failure[0] == edited:
        return _failure[1]
    from . import references
    from .reimport import reimport

    affected = sources.with_importers(set(edited))
    deleted = {name for name, stamp in edited.items() if not stamp}
    try:
        before = reimport(affected, deleted)
    except (Exception, SystemExit) as error:
        problem = f"{type(error).__name__}: {error}"[:200]
        _failure = edited, f"{_list(edited)}: edited, but the OLD code still runs, since the new fails with {problem}"
        return _failure[1]
    for shell in list(OPEN_SHELLS):
        references.rebind(shell, before)
    left = references.upgrade(before)
    sentences = {
        "{}: deleted, so an import fails now.": deleted,
        "{}: edited, and imported again.": set(edited) - deleted,
        "Importers that ran again: {}.": affected - set(edited),
        "Earlier objects of {} keep the old class; make them again.": set(left),
    }
    return " ".join(sentence.format(_list(names)) for sentence, names in sentences.items() if names)


def _forget_test_modules() -> None:
    """pytest loads them in its own way, and the next `pytest.main()` would run them as they were."""
    for name, module in list(sys.modules.items()):
        contents = getattr(module, "__dict__", {})
        if type(contents.get("__loader__")).__name__ == "AssertionRewritingHook":
            if not library_of(contents.get("__file__", "")):
                del sys.modules[name]


def _list(names: Collection[str]) -> str:
    more = f" and {len(names) - _MAX_LISTED} more" if len(names) > _MAX_LISTED else ""
    return ", ".join(sorted(names)[:_MAX_LISTED]) + more
