# shellcheck shell=bash
# Finds the user's engine, or runs a private one that leaves the machine's network as it is.

ENGINE=$CACHE/engine
ENGINE_RUN=$ENGINE/run
PRIVATE_HOST=unix://$ENGINE/docker.sock

engine_answers() { docker version >/dev/null 2>&1; }

ensure_engine() {
  if [[ ${DOCKER_HOST:-} != "$PRIVATE_HOST" ]]; then
    if ! have docker; then
      can_apt || die 'the docker command is missing. Install Docker, or its client alone with DOCKER_HOST set.'
      apt_install docker.io tini
      # From Debian 13 on, the client is a package of its own.
      from_debian docker:docker-cli
    fi
    use_found_engine && return
  fi
  export DOCKER_HOST=$PRIVATE_HOST
  engine_answers || start_private_engine
}

# An engine that the user chose, or that exists and refuses us, is an error: replacing it would hide the problem.
use_found_engine() {
  local endpoint problem
  endpoint=${DOCKER_HOST:-$(docker context inspect --format '{{.Endpoints.docker.Host}}')} ||
    die "the active Docker context cannot be read. Choose another with 'docker context use'."
  if problem=$(docker version 2>&1 >/dev/null); then
    # testcontainers does not read Docker contexts.
    if [[ $endpoint == unix://* ]]; then export DOCKER_HOST=$endpoint; fi
    return 0
  fi
  if [[ -n ${DOCKER_HOST:-} || $endpoint != unix:///var/run/docker.sock ]]; then
    die "no engine answers at $endpoint. Start it, or change DOCKER_HOST or the Docker context. ($problem)"
  fi
  can_apt || die "no engine answers at $endpoint. Start Docker and make sure that you may use its socket," \
    "or set DOCKER_HOST. ($problem)"
  return 1
}

start_private_engine() {
  can_apt || die "the private engine at $PRIVATE_HOST is not running, and only root on Debian can start it."
  have dockerd || apt_install docker.io tini
  clear_private_engine
  say "no engine is running: starting a private one in $ENGINE ('scripts/dev stop' ends it)"
  (umask 022; mkdir -p "$ENGINE_RUN")
  # runsc is looked up when a container asks for it, so it can be installed later.
  echo '{ "runtimes": { "runsc": { "path": "runsc", "runtimeArgs": ["--network=none"] } } }' >"$ENGINE/daemon.json"
  (
    cd /
    exec setsid dockerd --config-file "$ENGINE/daemon.json" --host "$PRIVATE_HOST" \
      --data-root "$ENGINE/data" --exec-root "$ENGINE_RUN" --pidfile "$ENGINE/dockerd.pid" \
      --bridge=none --iptables=false --ip6tables=false --ip-forward=false --ip-masq=false
  ) </dev/null >"$ENGINE/dockerd.log" 2>&1 9>&- &
  local pid=$! deadline=$((SECONDS + 90))
  until engine_answers; do
    if ! is_running "$pid" || ((SECONDS > deadline)); then
      tail -n 20 "$ENGINE/dockerd.log" >&2
      die "the private engine did not start; its log is $ENGINE/dockerd.log"
    fi
    sleep 0.2
  done
}

# A zombie has an empty command line, and may stay for ever where pid 1 reaps nothing.
is_running() { grep -qsa . "/proc/$1/cmdline"; }

# A pidfile outlives a killed process and its number gets reused, so the command line must name our folder too.
is_engine_process() { grep -qsaF -- "$ENGINE/" "/proc/$1/cmdline"; }

end_engine_process() {
  local pid deadline=$((SECONDS + 30))
  pid=$(cat "$1" 2>/dev/null) && is_engine_process "$pid" || return 0
  kill "$pid"
  while is_engine_process "$pid"; do
    if ((SECONDS > deadline)); then kill -KILL "$pid"; fi
    sleep 0.2
  done
}

# Leaves only the images and volumes, however the last engine ended.
clear_private_engine() {
  [[ -d $ENGINE ]] || return 0
  end_engine_process "$ENGINE/dockerd.pid"
  end_engine_process "$ENGINE_RUN/containerd/containerd.pid"
  local folder target
  folder=$(realpath "$ENGINE")
  while read -r target; do
    printf -v target %b "$target"
    if [[ $target == "$folder"/* ]]; then umount --lazy "$target"; fi
  done < <(findmnt --raw --noheadings --output TARGET | sort --reverse)
  rm -rf --one-file-system "$ENGINE_RUN" "$ENGINE/dockerd.pid" "$ENGINE/docker.sock"
}

stop_private_engine() {
  clear_private_engine
  say "no private engine is running now. Delete $CACHE to reclaim its images and tools."
}
