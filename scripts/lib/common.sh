# shellcheck shell=bash
# Where provided things live, and the helpers that every other part uses.

say() { printf 'dev: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }
is_root() { [[ $EUID -eq 0 ]]; }

# Outside the checkout, so that a fresh clone reuses it and socket paths stay short. Root's is not in its home,
# because some tests run the provided Node as another user.
if [[ -n ${KERNELBOX_DEV_CACHE:-} ]]; then
  CACHE=$KERNELBOX_DEV_CACHE
elif is_root; then
  CACHE=/var/cache/kernelbox-dev
else
  CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/kernelbox-dev
fi
[[ $CACHE == /* ]] || die "the cache folder '$CACHE' must be an absolute path: set KERNELBOX_DEV_CACHE to one"

# Root's PATH may lack the sbin folder, where Debian puts dockerd.
TOOL_PATH=$PWD/node_modules/.bin:$CACHE/bin
export PATH=$TOOL_PATH:$PATH:/usr/sbin

# Runs a function while no other scripts/dev changes the cache. A daemon that it starts must close fd 9.
locked() {
  (umask 022; mkdir -p "$CACHE/bin")
  {
    if have flock && ! flock --nonblock 9; then
      say 'waiting for another scripts/dev to finish its setup'
      flock 9
    fi
    "$@"
  } 9>"$CACHE/lock"
}

# Runs a noisy command, and shows its output only if it fails.
quietly() {
  local output
  if ! output=$("$@" 2>&1 </dev/null); then
    printf '%s\n' "$output" >&2
    die "failed: $*"
  fi
}
