# shellcheck shell=bash
# What both build steps use. The image keeps none of the settings for packages. The engine passes the proxy variables itself.

scratch=$(mktemp --directory)
chmod 755 "$scratch"
trap 'rm -rf "$scratch"' EXIT
export HOME=$scratch TMPDIR=$scratch DEBIAN_FRONTEND=noninteractive

# The plugin shows only these lines as progress.
step() { echo "kernelbox: $*"; }

# A slim base has no authorities until they are installed. The plugin may add build-ca.pem.
trust_authorities() {
  shopt -s nullglob
  cat /dev/null /etc/ssl/certs/ca-certificates.cr[t] "${BASH_SOURCE%/*}"/build-ca.pe[m] >"$scratch/ca.pem"
  export SSL_CERT_FILE=$scratch/ca.pem PIP_CERT=$scratch/ca.pem
}
trust_authorities

if [[ -n ${PIP_INDEX:-} ]]; then export PIP_INDEX_URL=$PIP_INDEX UV_DEFAULT_INDEX=$PIP_INDEX; fi
# pip would ignore an index without TLS. The lock's hashes protect what it installs.
if [[ ${PIP_INDEX:-} =~ ^http://([^/]*@)?([^/]+) ]]; then export PIP_TRUSTED_HOST=${BASH_REMATCH[2]}; fi

apt_install() {
  local options=(-o "Acquire::https::CaInfo=$SSL_CERT_FILE" -o Acquire::Retries=1)
  if [[ -n ${APT_MIRROR:-} ]]; then
    local suite
    # shellcheck disable=SC1091 # The file is the base image's.
    suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
    printf 'deb %s %s main\n' "$APT_MIRROR" "$suite" "$APT_MIRROR" "$suite-updates" >"$scratch/sources.list"
    # The base may hold security updates, which only packages from that archive fit. Mirrors keep it beside the main one.
    printf 'deb %s %s main\n' "${APT_MIRROR%/}-security" "$suite-security" >>"$scratch/sources.list"
    options+=(-o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-)
  fi
  # A mirror may lack one of the archives. If it lacks the main one, the install fails.
  apt-get "${options[@]}" update -qq || true
  apt-get "${options[@]}" install -qq --no-install-recommends -- "$@" >/dev/null
  rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /var/cache/apt/*.bin
  trust_authorities
}

# The root is read-only at run time, so a module without bytecode would be compiled at every import.
PIP_OPTIONS=(--quiet --system --break-system-packages --python /usr/bin/python3 --no-cache --compile-bytecode)
pip_install() { uv pip install "${PIP_OPTIONS[@]}" "$@"; }

# Otherwise each new conversation would make both lists of fonts in its home.
cache_fonts() {
  # A layer keeps whole seconds only, and fontconfig drops its cache of a folder whose time has changed.
  find /usr/share/fonts /usr/local/share/fonts -type d -exec touch --date "@$(date +%s)" {} +
  fc-cache --system-only --force
  rm -rf /var/cache/matplotlib
  # An addition may have broken matplotlib, which matters only to a cell that uses it.
  MPLCONFIGDIR=/var/cache/matplotlib /usr/bin/python3 -c 'import matplotlib.font_manager' || rm -rf /var/cache/matplotlib
}
