"""Reloads what was edited, and words the notes about it."""

import sys
from collections.abc import Collection

from ..libraries import library_of
from . import sources

_MAX_LISTED = 6

# The edits that could not be imported, and the notes about them. They are tried again after the next edit.
_failed: tuple[dict[str, sources.Stamp], list[str]] = {}, []


def refresh() -> list[str]:
    """Returns notes if anything was edited."""
    global _failed
    if "_pytest" in sys.modules:
        _forget_test_modules()
    edited = sources.edited()
    if not edited:
        return []
    if edited == _failed[0]:
        return _failed[1]
    from .reimport import forget, reimport

    deleted = [name for name, stamp in edited.items() if not stamp]
    for name in deleted:
        forget(name)
    errors: dict[str, BaseException] = {}
    importers: set[str] = set()
    classes: set[str] = set()
    pending = [name for name in edited if name not in deleted]
    while pending:
        errors = {}
        for name in pending:
            try:
                left = reimport(name)
                importers = importers - {name} | left.importers
                classes |= left.classes
            except (Exception, SystemExit) as error:
                errors[name] = error
        # One may have failed for want of another's edit.
        pending = list(errors) if len(errors) < len(pending) else []
    _failed = {name: edited[name] for name in errors}, [_explain(name, error) for name, error in errors.items()]
    sentences = {
        "{}: deleted, so an import fails now.": deleted,
        "{}: edited, and imported again.": set(edited) - set(deleted) - set(errors),
        "What {} computed from it at import is old; `touch` a file to run it again.": importers,
        "Earlier objects of {} keep the old class; make them again.": classes,
    }
    note = " ".join(sentence.format(_list(names)) for sentence, names in sentences.items() if names)
    return [*filter(None, [note]), *_failed[1]]


def _explain(name: str, error: BaseException) -> str:
    problem = f"{type(error).__name__}: {error}"[:200]
    remedy = "Mend the file. If it cannot run twice in one process, use `!python`."
    return f"{name}: edited, but the OLD code still runs, since the new fails with {problem}. {remedy}"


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
