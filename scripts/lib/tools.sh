# shellcheck shell=bash
# Programs: the one on PATH wins, and a missing one comes from Debian or conda-forge where that is possible.

can_apt() { is_root && have apt-get; }

apt_install() {
  say "installing Debian packages: $*"
  if [[ -z ${apt_updated:-} ]]; then
    # One unreachable third-party source fails the update, though the lists that matter have arrived.
    apt-get update -qq >/dev/null || say 'apt-get update reported errors; trying the install with the lists at hand'
    apt_updated=1
  fi
  quietly env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
}

# from_debian PROGRAM:PACKAGE...
# Fails, naming the packages, when some are missing and cannot be installed.
from_debian() {
  local pair packages=()
  for pair in "$@"; do
    have "${pair%%:*}" || packages+=("${pair#*:}")
  done
  [[ ${#packages[@]} -gt 0 ]] || return 0
  if ! can_apt; then
    say "programs are missing. On Debian, install them with: sudo apt-get install ${packages[*]}"
    return 1
  fi
  apt_install "${packages[@]}"
}

# conda_create PREFIX SPEC...
conda_create() {
  local prefix=$1
  shift
  say "installing $* from conda-forge into $prefix"
  rm -rf "$prefix"
  (
    umask 022
    quietly micromamba create --yes --root-prefix "$CACHE/mamba" --prefix "$prefix" \
      --override-channels --channel conda-forge "$@"
  )
}

# conda_install SPEC PROGRAM...
# Only the named programs are linked onto PATH, so the environment's own python or openssl shadows nothing.
conda_install() {
  local prefix=$CACHE/tools/$2 program
  conda_create "$prefix" "$1"
  shift
  for program in "$@"; do
    ln -sf "$prefix/bin/$program" "$CACHE/bin/$program"
  done
  hash -r
}

from_conda() {
  local program
  for program in "$@"; do
    have "$program" && continue
    have micromamba || die "$program is missing. Install it, or install micromamba and this script will fetch it."
    conda_install "$program" "$program"
  done
}

node_is_recent() {
  local major minor
  have node && have npm || return 1
  IFS=. read -r major minor _ <<<"$(node --version)"
  ((${major#v} > 22 || (${major#v} == 22 && minor >= 22)))
}

ensure_node() {
  node_is_recent && return
  local found
  found=$(node --version 2>/dev/null || echo none)
  have micromamba || die "Node 22.22 or later is needed, with npm (found: $found)." \
    'Install it, or install micromamba and this script will fetch it.'
  say "Node 22.22 or later is needed (found: $found)"
  conda_install nodejs=24 node npm npx
}

# The tests of `runtime: process` run this machine's own Python.
ensure_host_ipython() {
  /usr/bin/python3 -c 'import IPython, cloudpickle' 2>/dev/null && return
  can_apt && apt_install python3-ipython python3-cloudpickle && return
  say '/usr/bin/python3 lacks IPython or cloudpickle: the tests that need them will fail'
}

ensure_test_tools() {
  ensure_host_ipython
  local programs=(bwrap:bubblewrap openssl:openssl git:git jupyter-trust:jupyter-nbformat)
  # The shell starts faster, but a whole Chromium will do.
  have chromium || programs+=(chromium-headless-shell:chromium-headless-shell)
  if is_root; then programs+=(podman:podman catatonit:catatonit runsc:runsc dockerd:docker.io lowntfs-3g:ntfs-3g); fi
  from_debian "${programs[@]}" ||
    say 'going on without them: the tests that need them will fail'
}

ensure_lint_tools() { from_conda ruff mypy shellcheck; }
