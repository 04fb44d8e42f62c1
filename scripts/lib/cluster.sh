# shellcheck shell=bash
# Provides the programs of the test cluster. scripts/cluster runs it.

CLUSTERS=$CACHE/clusters
KUBERNETES=$CACHE/tools/kubernetes
KUBERNETES_PACKAGES=(kubernetes-{server,node,client}'=1.34.3' etcd cni-plugins)

ensure_cluster_programs() {
  from_debian containerd:containerd ctr:containerd runc:runc ip:iproute2 iptables-restore:iptables \
    openssl:openssl catatonit:catatonit pgrep:procps || die 'the test cluster cannot run without them.'
  [[ -f $KUBERNETES/stamp && $(<"$KUBERNETES/stamp") == "${KUBERNETES_PACKAGES[*]}" ]] && return
  have micromamba || die 'the test cluster comes from conda-forge. Install micromamba, and this script will fetch it.'
  conda_create "$KUBERNETES" "${KUBERNETES_PACKAGES[@]}"
  echo "${KUBERNETES_PACKAGES[*]}" >"$KUBERNETES/stamp"
}

stop_clusters() {
  local folder
  for folder in "$CLUSTERS"/*/; do
    if [[ -d $folder ]]; then scripts/cluster --name "$(basename "$folder")" stop; fi
  done
}
