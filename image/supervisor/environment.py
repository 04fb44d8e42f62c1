"""Fits the environment that kernels and commands inherit to what the image has."""

import _locale as locale  # `locale` itself would add a millisecond to each start.
import os
from contextlib import suppress

from .frames import EnvironmentSettings

FALLBACK_LOCALE = "C.UTF-8"
# Other variables that begin with LC_, such as iTerm2's LC_TERMINAL, name no locale.
CATEGORIES = "ALL CTYPE COLLATE MESSAGES MONETARY NUMERIC TIME ADDRESS IDENTIFICATION MEASUREMENT NAME PAPER TELEPHONE"
LOCALE_VARIABLES = ("LANG", *(f"LC_{category}" for category in CATEGORIES.split()))

# Each of these programs has a list of authorities of its own, unless its variable names another.
BUNDLE_VARIABLES = (
    "SSL_CERT_FILE",
    "REQUESTS_CA_BUNDLE",
    "PIP_CERT",
    "CURL_CA_BUNDLE",
    "GIT_SSL_CAINFO",
    "NODE_EXTRA_CA_CERTS",
)
SYSTEM_BUNDLES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
)


def prepare_environment(settings: EnvironmentSettings) -> None:
    changes = _usable_locales() if settings["contained"] else {}
    if "certificates" in settings:
        # A container's code folder is new at each start, whereas its home may be full, or changed by a cell.
        folder = os.path.dirname(__file__) if settings["contained"] else os.path.expanduser("~/.kernelbox")
        changes.update(dict.fromkeys(BUNDLE_VARIABLES, _write_bundle(settings["certificates"], folder)))
    os.environ.update({name: value for name, value in changes.items() if name not in settings["keep"]})


def _usable_locales() -> dict[str, str]:
    """Few images have the host's locale. With one that is missing, `setlocale` raises, and bash and Perl warn."""
    missing = [name for name in LOCALE_VARIABLES if os.environ.get(name) and not _has_locale(os.environ[name])]
    return dict.fromkeys(missing, FALLBACK_LOCALE if _has_locale(FALLBACK_LOCALE) else "C") if missing else {}


def _has_locale(name: str) -> bool:
    try:
        locale.setlocale(locale.LC_NUMERIC, name)
    except locale.Error:  # type: ignore[attr-defined]
        return False
    locale.setlocale(locale.LC_NUMERIC, "C")
    return True


def _write_bundle(certificates: str, folder: str) -> str:
    """The variables replace a program's list, so the bundle also has all that the image trusts."""
    sources = [*filter(None, map(os.environ.get, BUNDLE_VARIABLES)), *SYSTEM_BUNDLES]
    parts = [certificates.encode()]
    for source in dict.fromkeys(map(os.path.realpath, sources)):
        with suppress(OSError), open(source, "rb") as file:
            parts.append(file.read())
    path = os.path.join(folder, "authorities.pem")
    os.makedirs(folder, exist_ok=True)
    with open(path, "wb") as bundle:
        bundle.write(b"\n".join(parts))
    return path
