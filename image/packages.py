"""Keeps versions of a home's installed packages, and copies one into a fork's home. It runs in place of the supervisor.

`keep MB` prints the name of the present version. `copy MB NAME SOURCE_HOME` prints `copied`, `edited` or `gone`.
MB is `diskMb`, or 0. src/core/packages.ts is the caller.
"""

import hashlib
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

from disk.usage import measure
from disk.walk import MIN_COST, Volume

# Where pip, uv and npm install in a home.
PLACES = (".local", ".project-env", "node_modules", "package.json", "package-lock.json")
VERSIONS = Path(".kernelbox", "packages")
KEPT_VERSIONS = 20
# Installers replace files, so a link keeps the old one. Small files are copied, since code does edit those in place.
LINKED_BYTES = 256 << 10

# By path within the home: the mode, the size, and the time of the last change or the target of a link.
Listing = dict[str, tuple[int, int, int | str]]


def walk(root: str, path: str) -> Iterator[tuple[str, tuple[int, int, int | str]]]:
    full = f"{root}/{path}"
    with suppress(FileNotFoundError):
        found = os.lstat(full)
        if stat.S_ISDIR(found.st_mode):
            for name in os.listdir(full):
                if name != "__pycache__":
                    yield from walk(root, f"{path}/{name}")
        elif stat.S_ISLNK(found.st_mode):
            yield path, (stat.S_IFLNK, 0, os.readlink(full))
        elif stat.S_ISREG(found.st_mode):
            yield path, (found.st_mode, found.st_size, found.st_mtime_ns)


def listing_of(root: Path) -> Listing:
    return dict(entry for place in PLACES for entry in walk(str(root), place))


def name_of(listing: Listing) -> str:
    return hashlib.sha256(ascii(sorted(listing.items())).encode()).hexdigest()[:16]


def copy_file(source: Path, target: Path, *, link: bool = False) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if link:
        os.link(source, target, follow_symlinks=False)
    else:
        shutil.copy2(source, target, follow_symlinks=False)


def check_room(home: Path, limit_mb: int, sizes: Iterable[int]) -> None:
    """No meter runs here. A copy of a sparse file takes its whole size."""
    if limit_mb:
        needed = sum(-(-size // MIN_COST) * MIN_COST or MIN_COST for size in sizes)
        if measure(Volume(str(home.parent)), {}).bytes + needed > limit_mb << 20:
            raise OSError(f"a copy of them does not fit in the home (the limit is {limit_mb} MB, set by diskMb).")


def keep(home: Path, limit_mb: int) -> str:
    listing = listing_of(home)
    if not listing:
        return "none"
    folder = home / VERSIONS
    folder.mkdir(parents=True, exist_ok=True)
    name = name_of(listing)
    if not (folder / name).exists():
        name = add_version(home, listing, limit_mb)
    os.utime(folder / name)
    for old in newest_first(folder)[KEPT_VERSIONS:]:
        shutil.rmtree(old, ignore_errors=True)
    return name


def newest_first(folder: Path) -> list[Path]:
    return sorted(folder.iterdir(), key=lambda version: -version.lstat().st_mtime_ns)


def add_version(home: Path, listing: Listing, limit_mb: int) -> str:
    folder = home / VERSIONS
    previous = next(iter(newest_first(folder)), folder)
    in_previous = listing_of(previous)
    changed = (facts for path, facts in listing.items() if in_previous.get(path) != facts)
    check_room(home, limit_mb, (size for _, size, _ in changed if size < LINKED_BYTES))
    with tempfile.TemporaryDirectory(dir=folder) as temporary:
        draft = Path(temporary, "version")
        for path, facts in listing.items():
            with suppress(FileNotFoundError):  # A process of an earlier cell may still be installing.
                if in_previous.get(path) == facts:
                    copy_file(previous / path, draft / path, link=True)
                else:
                    copy_file(home / path, draft / path, link=facts[1] >= LINKED_BYTES)
        name = name_of(listing_of(draft))
        if not (folder / name).exists():
            draft.rename(folder / name)
    return name


def copy(name: str, source_home: Path, home: Path, limit_mb: int) -> str:
    version = source_home / VERSIONS / name
    listing = listing_of(version)
    if not listing:
        return "gone"
    check_room(home, limit_mb, (size for path, (_, size, _) in listing.items() if not os.path.lexists(home / path)))
    for path in listing:
        (home / path).unlink(missing_ok=True)  # An earlier try may have been cut short.
        copy_file(version / path, home / path)
    return "copied" if name_of(listing) == name else "edited"


def main(action: str, limit: str, *arguments: str) -> None:
    home = Path(os.environ["HOME"])
    try:
        print(keep(home, int(limit)) if action == "keep" else copy(arguments[0], Path(arguments[1]), home, int(limit)))
    except OSError as error:
        print(f"{error.strerror}: {error.filename}. Mend or delete that file." if error.filename else error)
        sys.exit(1)


main(*sys.argv[1:])
