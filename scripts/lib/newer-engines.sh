# shellcheck shell=bash
# Unpacks the Docker and Podman of a newer Debian into the cache. test/support/engines.ts runs them from there.

NEWER_DEBIAN=forky
NEWER_PACKAGES=docker.io,podman,runc,catatonit,rootlesskit,uidmap,util-linux,mount,coreutils,dash

ensure_newer_engines() {
  local tree=$CACHE/newer-engines wanted="$NEWER_DEBIAN $NEWER_PACKAGES"
  [[ -f $tree/stamp && $(<"$tree/stamp") == "$wanted" ]] && return
  can_apt || die '--all needs apt-get, to fetch newer versions of Docker and Podman.'
  from_debian mmdebstrap:mmdebstrap
  [[ -f /usr/share/keyrings/debian-archive-keyring.gpg ]] || apt_install debian-archive-keyring
  say "unpacking Docker and Podman of Debian $NEWER_DEBIAN into $tree"
  rm -rf --one-file-system "$tree"
  # So that it reaches the archive as this machine's apt does.
  apt-config dump Acquire::{http,https,Check-Date,Check-Valid-Until} >"$CACHE/apt.conf"
  (
    umask 022
    # The programs work without their install scripts, which would take minutes.
    quietly mmdebstrap --variant=extract --aptopt="$CACHE/apt.conf" --include="$NEWER_PACKAGES" "$NEWER_DEBIAN" "$tree"
  )
  rm "$CACHE/apt.conf"
  echo "$wanted" >"$tree/stamp"
}
