#!/bin/bash
# Installs the default image's contents.
set -euo pipefail
cd "${BASH_SOURCE%/*}"
. ./sources.sh

step 'Installing Debian packages (1 of 3).'
apt_install ca-certificates curl fontconfig fonts-wqy-microhei git librsvg2-bin procps python-is-python3 python3 \
  python3-venv unzip
if ! python3 -c 'import sys; sys.exit((sys.prefix, sys.version_info[:2]) != ("/usr", (3, 13)))'; then
  echo "The base must be Debian 13 with no Python of its own, but its $(command -v python3) is $(python3 -V)." >&2
  exit 1
fi
# Debian marks its Python as externally managed, which would make pip refuse even an install into the user's home.
rm -f /usr/lib/python3.*/EXTERNALLY-MANAGED
rm -rf /usr/share/locale/*/ /usr/share/man/*/*
/usr/bin/python3 -m compileall -q -j 0 /usr/lib/python3.*/

step 'Installing Python packages (2 of 3).'
/usr/bin/python3 -m venv "$scratch/installers"
"$scratch/installers/bin/pip" install --quiet --retries 1 --only-binary :all: --require-hashes -r installers.txt
PATH=$scratch/installers/bin:$PATH pip_install --only-binary :all: --require-hashes -r requirements.txt
# C headers and the libraries' own test suites are large, and of no use to a cell.
rm -rf /usr/local/lib/python3.*/dist-packages/pyarrow/include
find /usr/local/lib/python3.*/dist-packages/{networkx,pandas,pyarrow,scipy,sklearn,statsmodels,sympy} \
  -type d -name tests -prune -exec rm -rf {} +

step 'Installing Node (3 of 3).'
if ! { command -v npm && node -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)'; } &>/dev/null; then
  "$scratch/installers/bin/python" install_node.py /opt/node
  rm -rf /opt/node/{include,share}
  ln -sf /opt/node/bin/{node,npm,npx} /usr/local/bin/
fi
# A config's nodePath may name the places where Debian keeps it.
for path in /usr/bin/node /usr/bin/nodejs; do [[ -e $path ]] || ln -s "$(command -v node)" "$path"; done

/usr/bin/python3 -B install_font_names.py
cache_fonts

# An engine copies these into a new home volume, which any user can then fill.
install --directory --mode 1777 /kernelbox /kernelbox/code
