# shellcheck shell=bash
# What runs inside the cluster's namespaces. File descriptor 3 is a socket that listens on the machine's loopback.

# The kubelet wants these values for the whole machine. It reads them from files of ours.
KERNEL_SETTINGS=(vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1
  kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000)

# The node keeps the machine's other folders, so a volume can be any folder of a test.
arrange_mounts() {
  local target folder setting
  # These copies of an engine's mounts would keep its containers' files in use.
  while read -r target; do
    if [[ $target != / ]]; then umount --lazy "$target" || true; fi
  done < <(findmnt --list --noheadings --types overlay,nsfs --output TARGET)
  mount -t tmpfs tmpfs /run
  for folder in /var/lib /var/log; do
    mkdir -p "$STATE$folder"
    mount --bind "$STATE$folder" "$folder"
  done
  mount_sys
  for setting in "${KERNEL_SETTINGS[@]}"; do
    target=$(mktemp -p /run)
    echo "${setting#*=}" >"$target"
    mount --bind -o ro "$target" "/proc/sys/${setting%=*}"
  done
  mount --make-rshared /
}

# Starts a part again whenever it ends, unless `halt` holds it down.
keep_running() {
  local part=$1
  shift
  while true; do
    while [[ -e $STATE/parts/$part.halted ]]; do sleep 0.1; done
    "$@" &
    echo $! >"$STATE/parts/$part.pid"
    wait $! || true
    sleep 0.2
  done >>"$STATE/logs/$part.log" 2>&1
}

part() { keep_running "$1" "$@" 3>&- & }

start_api_server() {
  part etcd --data-dir /run/etcd --listen-peer-urls http://127.0.0.1:2380 \
    --listen-client-urls http://127.0.0.1:2379 --advertise-client-urls http://127.0.0.1:2379
  # With the watch cache and this old etcd, a new watch fails while the cluster is quiet.
  part kube-apiserver --etcd-servers http://127.0.0.1:2379 --watch-cache=false \
    --bind-address 127.0.0.1 --secure-port "$API_PORT" --advertise-address "$NODE_IP" \
    --endpoint-reconciler-type none --service-cluster-ip-range 10.203.0.0/24 \
    --tls-cert-file server.crt --tls-private-key-file server.key \
    --client-ca-file ca.crt --authorization-mode Node,RBAC \
    --service-account-issuer https://kubernetes.default.svc \
    --service-account-key-file tokens.key --service-account-signing-key-file tokens.key \
    --kubelet-preferred-address-types InternalIP --kubelet-certificate-authority ca.crt \
    --kubelet-client-certificate admin.crt --kubelet-client-key admin.key \
    --audit-policy-file "$SOURCE/audit.yaml" --audit-log-path requests.jsonl
}

be_node() {
  cd "$STATE" || exit
  export KUBECONFIG=$STATE/admin.yaml
  arrange_mounts
  hostname node
  ip link set lo up
  ip address add "$NODE_IP/32" dev lo

  keep_running relay node "$SOURCE/relay.ts" &
  part containerd --config containerd.toml
  start_api_server
  wait_for 180 'the API server' api_is_ready
  local controller=(--kubeconfig admin.yaml --leader-elect=false --secure-port 0)
  part kube-scheduler "${controller[@]}"
  part kube-controller-manager "${controller[@]}" --flex-volume-plugin-dir /run/volume-plugins \
    --root-ca-file ca.crt --service-account-private-key-file tokens.key
  part kubelet --config kubelet.yaml --kubeconfig kubelet-access.yaml --node-ip "$NODE_IP"
  keep_running stand-ins node "$SOURCE/stand-ins.ts" 3>&- &
  wait
}
