#!/bin/bash
# Adds what `build` asks for. The plugin writes apt.txt, pip.txt and trusted-ca.pem beside this file; each may be empty.
set -euo pipefail
cd "${BASH_SOURCE%/*}"
. ./sources.sh

if [[ -s trusted-ca.pem ]]; then
  # One file for each certificate, as update-ca-certificates expects.
  csplit --quiet --elide-empty-files --prefix /usr/local/share/ca-certificates/kernelbox- --suffix-format %d.crt \
    trusted-ca.pem '/BEGIN CERTIFICATE/' '{*}'
  update-ca-certificates >/dev/null
fi

mapfile -t packages <apt.txt
if ((${#packages[@]})); then
  step 'Installing the packages in build.apt.'
  apt_install "${packages[@]}"
fi

mapfile -t packages <pip.txt
if ((${#packages[@]})); then
  step 'Installing the packages in build.pip.'
  pip_install -- "${packages[@]}"
fi

cache_fonts
