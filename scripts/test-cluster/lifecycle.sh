# shellcheck shell=bash
# Starts and ends the cluster from outside. All its processes are in one pid namespace, and end with that one's init.

# wait_for SECONDS WHAT COMMAND...
wait_for() {
  local deadline=$((SECONDS + $1)) what=$2
  shift 2
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || die "gave up waiting for $what. The cluster's logs are in $STATE/logs."
    sleep 0.2
  done
}

exclusively() {
  mkdir -p "$FOLDER"
  { flock 9; "$@"; } 9>"$FOLDER/lock"
}

# A number gets reused, so the command line must name this cluster too. That of a zombie is empty.
init_pid() {
  local pid
  pid=$(cat "$STATE/init.pid" 2>/dev/null) && grep -qsazxF -- "$FOLDER" "/proc/$pid/cmdline" && echo "$pid"
}

on_node() {
  local pid
  pid=$(init_pid) || die "the cluster '$NAME' is not running."
  nsenter --target "$pid" --all "$@"
}

api_is_ready() { kubectl get --request-timeout 5s --raw /readyz; }

# A node has a taint until it is ready, and a namespace takes no pod until it has its default account.
takes_pods() {
  local taints
  taints=$(kubectl get node node --output 'jsonpath={.spec.taints}') && [[ -z $taints ]] &&
    kubectl get serviceaccount default && on_node test -e /run/stand-ins-ready
}

# Runs its arguments with a listening socket as descriptor 3. A socket stays in the network where it was made.
WITH_LISTENER='
import os, pathlib, socket, sys
listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
pathlib.Path("port").write_text(str(listener.getsockname()[1]))
os.dup2(listener.fileno(), 3)
os.set_inheritable(3, True)
os.execvp(sys.argv[1], sys.argv[1:])'

# Only the init joins the cgroups, and the outer unshare does not: with v2, their root must become empty later.
launch_node() {
  local enter
  enter="$(declare -f join_cgroups); join_cgroups; exec unshare --cgroup catatonit -- \"\$@\""
  # The machine's proxy settings are left behind. The last argument is the mark that init_pid looks for.
  exec setsid python3 -c "$WITH_LISTENER" env -i "PATH=$KUBERNETES/bin:$PATH" "STATE=$STATE" "KERNELBOX_DEV_CACHE=$CACHE" \
    unshare --mount --net --uts --ipc --pid --fork --kill-child --mount-proc \
    bash -ec "$enter" bash "$SOURCE/../cluster" --name "$NAME" be-node "$FOLDER"
}

boot() {
  stop_cluster
  say "starting the cluster '$NAME' in $FOLDER"
  rm -rf --one-file-system "$STATE"
  mkdir -m 700 "$STATE" "$STATE"/{logs,parts}
  cd "$STATE" || exit
  write_settings
  create_cgroups
  launch_node </dev/null >logs/node.log 2>&1 9>&- &
  wait_for 30 'the node to start' pgrep --parent $! --exact catatonit
  pgrep --parent $! >init.pid
  kubeconfig admin "$(<port)" >outside.yaml
  wait_for 180 'the API server' api_is_ready
  wait_for 60 containerd node_images list
  import_pause_image
  quietly kubectl apply --filename "$SOURCE/classes.yaml"
  wait_for 180 'the node to take pods' takes_pods
  touch ready
}

start_cluster() {
  if ! init_pid >/dev/null || [[ ! -e $STATE/ready ]]; then boot; fi
  if [[ -n ${1:-} ]]; then import_kernel_image "$1"; fi
}

stop_cluster() {
  local pid
  if pid=$(init_pid); then kill -KILL "$pid"; fi
  # This waits for the processes too: a cgroup that has one cannot be removed.
  remove_cgroups
  rm -rf --one-file-system "${STATE:?}"/{init.pid,cgroups,ready,var}
}

has_ended() { ! on_node test -e "/proc/$1"; }

halt_part() {
  local pid
  pid=$(cat "$STATE/parts/${1:-}.pid" 2>/dev/null) || die "the cluster '$NAME' has no part '${1:-}'."
  touch "$STATE/parts/$1.halted"
  on_node kill -s "${2:-KILL}" "$pid"
  wait_for 120 "the end of $1" has_ended "$pid"
}

resume_part() {
  rm "$STATE/parts/${1:-}.halted"
  wait_for 180 'the API server' api_is_ready
}
