# shellcheck shell=bash
# Chooses what the Dockerfile builds on, whom builds trust, and the network of builds and of testcontainers.

PULLED_BASE=debian:trixie-slim
LOCAL_BASE=kernelbox-dev-base:trixie

has_image() { docker image inspect "$1" >/dev/null 2>&1; }

pull_image() {
  say "pulling $1"
  docker pull --quiet "$1" >/dev/null
}

make_local_base() {
  from_debian mmdebstrap:mmdebstrap
  say "making the base image $LOCAL_BASE from Debian's packages"
  # Through a file, so that a failed run cannot leave half an image under the tag.
  quietly mmdebstrap --variant=minbase trixie "$CACHE/base.tar"
  quietly docker import "$CACHE/base.tar" "$LOCAL_BASE"
  rm "$CACHE/base.tar"
}

ensure_base_image() {
  local base=${KERNELBOX_BASE_IMAGE:-}
  if [[ -z $base ]]; then
    if has_image "$PULLED_BASE" || { ! has_image "$LOCAL_BASE" && pull_image "$PULLED_BASE"; }; then
      base=$PULLED_BASE
    else
      base=$LOCAL_BASE
    fi
  fi
  if has_image "$base"; then
    :
  elif [[ $base == "$LOCAL_BASE" ]]; then
    make_local_base
  else
    pull_image "$base" || die "KERNELBOX_BASE_IMAGE names $base, which the engine neither has nor can pull."
  fi
  export KERNELBOX_BASE_IMAGE=$base KERNELBOX_TEST_BASE_IMAGE=$base
}

# A build trusts the authorities in SSL_CERT_FILE, so it then reaches whatever this machine reaches.
share_authorities() {
  local bundle=/etc/ssl/certs/ca-certificates.crt
  if [[ -z ${SSL_CERT_FILE:-} && -f $bundle ]]; then export SSL_CERT_FILE=$bundle; fi
}

adapt_to_missing_bridge() {
  if docker network inspect bridge >/dev/null 2>&1; then return; fi
  export KERNELBOX_BUILD_NETWORK=${KERNELBOX_BUILD_NETWORK:-host}
  # Such an engine can neither run testcontainers' reaper nor tell it a gateway address.
  export TESTCONTAINERS_RYUK_DISABLED=true TESTCONTAINERS_HOST_OVERRIDE=${TESTCONTAINERS_HOST_OVERRIDE:-127.0.0.1}
}
