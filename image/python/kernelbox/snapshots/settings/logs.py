"""The loggers of `logging`, with their handlers and filters."""

import importlib
import sys
from contextlib import suppress
from typing import Any

from ...absent import ABSENT
from ...libraries import library_of
from .frozen import Same
from .tracker import Setting, Values, each_key, put, single


def _read_loggers(logging: Any) -> Values:
    values = {}
    for logger in (logging.root, *logging.root.manager.loggerDict.values()):
        if type(logger) is not logging.PlaceHolder and (
            logger.level or logger.handlers or logger.filters or logger.disabled or not logger.propagate
        ):
            handlers = [each for each in logger.handlers if not _is_put_by_import(logging, logger, each)]
            if handlers or logger.level or logger.filters or logger.disabled or not logger.propagate:
                values["" if logger is logging.root else logger.name] = (
                    logger.level,
                    logger.propagate,
                    logger.disabled,
                    [_describe(each) for each in handlers],
                    [Same(each) for each in logger.filters],
                    bool(handlers) and _is_of_library(logger.name),
                )
    return values


def _is_of_library(name: str) -> bool:
    return bool(library_of(getattr(sys.modules.get(name.partition(".")[0]), "__file__", None) or ""))


def _is_put_by_import(logging: Any, logger: Any, handler: object) -> bool:
    return type(handler) is logging.NullHandler and logger.name.partition(".")[0] in sys.modules


def _describe(handler: Any) -> tuple[Same, Same | None]:
    """Its stream stands beside it, since that may be a variable. A file is opened again by its name."""
    fields = vars(handler)
    version = [len(each) if type(each) is list else id(each) for each in fields.values()]
    has_stream = "stream" in fields and "baseFilename" not in fields
    return Same(handler, version), Same(fields["stream"]) if has_stream else None


def _write_logger(logging: Any, name: str, state: Any) -> None:
    level, propagate, disabled, handlers, filters, is_of_library = (
        (logging.NOTSET, True, False, [], [], False) if state is ABSENT else state
    )
    if is_of_library:
        with suppress(ImportError):  # A later import would add the library's own handler a second time.
            importlib.import_module(name.partition(".")[0])
    logger = logging.getLogger(name)
    logger.setLevel(level)
    logger.propagate, logger.disabled, logger.filters = propagate, disabled, list(filters)
    for handler, stream in handlers:
        if stream is not None:
            handler.stream = stream
    kept = [each for each in logger.handlers if _is_put_by_import(logging, logger, each)]
    logger.handlers = kept + [handler for handler, _ in handlers]


def _write_level_name(logging: Any, level: int, name: Any) -> None:
    if name is ABSENT:
        put(logging._nameToLevel, logging._levelToName.pop(level, None), ABSENT)
    else:
        logging.addLevelName(level, name)


SETTINGS = (
    Setting("logging's loggers", "logging", _read_loggers, each_key(_write_logger)),
    Setting("logging's level names", "logging", lambda logging: logging._levelToName, each_key(_write_level_name)),
    single(
        "logging.disable",
        "logging",
        lambda logging: logging.root.manager.disable,
        lambda logging, level: logging.disable(level),
    ),
    single(
        "logging.captureWarnings",
        "logging",
        lambda logging: logging._warnings_showwarning is not None,
        lambda logging, captures: logging.captureWarnings(captures),
    ),
)
