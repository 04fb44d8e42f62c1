"""Keeps versions of a home's installed packages, and copies one into a fork's home. It runs in place of the supervisor.

`keep` prints the name of the present version. `copy NAME SOURCE_HOME` prints `copied`, `edited` or `gone`.
src/core/packages.ts is the caller.
"""

import hashlib
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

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


def keep(home: Path) -> str:
    listing = listing_of(home)
    if not listing:
        return "none"
    folder = home / VERSIONS
    folder.mkdir(parents=True, exist_ok=True)
    name = name_of(listing)
    if not (folder / name).exists():
        name = add_version(home, listing)
    os.utime(folder / name)
    for old in newest_first(folder)[KEPT_VERSIONS:]:
        shutil.rmtree(old, ignore_errors=True)
    return name


def newest_first(folder: Path) -> list[Path]:
    return sorted(folder.iterdir(), key=lambda version: -version.lstat().st_mtime_ns)


def add_version(home: Path, listing: Listing) -> str:
    folder = home / VERSIONS
    previous = next(iter(newest_first(folder)), folder)
    in_previous = listing_of(previous)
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


def copy(name: str, source_home: Path, home: Path) -> str:
    version = source_home / VERSIONS / name
    listing = listing_of(version)
    if not listing:
        return "gone"
    for path in listing:
        (home / path).unlink(missing_ok=True)  # An earlier try may have been cut short.
        copy_file(version / path, home / path)
    return "copied" if name_of(listing) == name else "edited"


def main(action: str, *arguments: str) -> None:
    home = Path(os.environ["HOME"])
    try:
        print(keep(home) if action == "keep" else copy(arguments[0], Path(arguments[1]), home))
    except OSError as error:
        print(f"{error.strerror}: {error.filename}. Mend or delete that file." if error.filename else error)
        sys.exit(1)


main(*sys.argv[1:])
