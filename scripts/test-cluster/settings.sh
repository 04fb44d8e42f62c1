# shellcheck shell=bash
# Writes the keys and the config files of one run into the current folder.

# These addresses exist only in the cluster's network namespace, which has no link to any other.
NODE_IP=10.201.0.1
POD_RANGE=10.202.0.0/16
export API_PORT=6443
export POLICY_PORT=6444

# certificate NAME SUBJECT [ARGS OF OPENSSL]
certificate() {
  quietly openssl req -x509 -days 365 -noenc -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 \
    -keyout "$1.key" -out "$1.crt" -subj "$2" "${@:3}"
}

write_keys() {
  local signed=(-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE
    -addext "subjectAltName=DNS:localhost,IP:127.0.0.1,IP:$NODE_IP")
  certificate ca /CN=kernelbox-test-cluster
  certificate server /CN=api "${signed[@]}"
  certificate admin /O=system:masters/CN=admin "${signed[@]}"
  certificate kubelet /O=system:nodes/CN=system:node:node "${signed[@]}"
  quietly openssl ecparam -genkey -noout -name prime256v1 -out tokens.key
}

# kubeconfig USER PORT
kubeconfig() {
  cat <<YAML
apiVersion: v1
kind: Config
clusters:
  - name: test
    cluster: { server: 'https://127.0.0.1:$2', certificate-authority: '$STATE/ca.crt' }
users:
  - name: $1
    user: { client-certificate: '$STATE/$1.crt', client-key: '$STATE/$1.key' }
contexts:
  - name: test
    context: { cluster: test, user: $1 }
current-context: test
YAML
}

containerd_settings() {
  cat <<TOML
version = 2
root = "$FOLDER/images"
# It would make a folder in the machine's /opt.
disabled_plugins = ["io.containerd.internal.v1.opt"]

[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "$PAUSE_IMAGE"
disable_apparmor = true
# Root may lack the capability to lower a score.
restrict_oom_score_adj = true
cni = { bin_dir = "$STATE/cni/bin", conf_dir = "$STATE/cni" }

[plugins."io.containerd.grpc.v1.cri".containerd.runtimes]
runc = { runtime_type = "io.containerd.runc.v2" }
second = { runtime_type = "io.containerd.runc.v2" }
TOML
}

kubelet_settings() {
  # A test of eviction has its own cluster, and must not wait a minute for the size of a volume.
  local measure_volumes=2s
  if [[ $NAME == shared ]]; then measure_volumes=1m; fi
  cat <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
address: $NODE_IP
tlsCertFile: kubelet.crt
tlsPrivateKeyFile: kubelet.key
authentication: { x509: { clientCAFile: ca.crt } }
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
volumePluginDir: /run/volume-plugins
resolvConf: ''
maxPods: 250
volumeStatsAggPeriod: $measure_volumes
podPidsLimit: 512
# With cgroup v2, a lack of memory would otherwise end the whole container, and the tests expect what v1 does.
singleProcessOOMKill: true
# The machine is not ours: take it as it is, and change nothing.
failCgroupV1: false
failSwapOn: false
protectKernelDefaults: true
makeIPTablesUtilChains: false
oomScoreAdj: 0
maxOpenFiles: $(ulimit -Hn)
# Nor may a disk that is nearly full cost a test its pod or its image.
evictionHard: { memory.available: 0%, nodefs.available: 0%, imagefs.available: 0% }
imageGCHighThresholdPercent: 100
YAML
}

# Each pod has a routed link, so all its traffic passes the node's iptables with no need for br_netfilter.
write_pod_network() {
  mkdir -p cni/bin
  ln -s "$KUBERNETES"/lib/cni/{ptp,host-local,loopback} cni/bin
  cp "$SOURCE/policy-plugin.sh" cni/bin/policies
  cat >cni/pods.conflist <<JSON
{
  "cniVersion": "1.0.0",
  "name": "pods",
  "plugins": [
    { "type": "ptp", "ipam": { "type": "host-local", "subnet": "$POD_RANGE", "routes": [{ "dst": "0.0.0.0/0" }] } },
    { "type": "policies" }
  ]
}
JSON
}

write_settings() {
  write_keys
  write_pod_network
  kubeconfig admin "$API_PORT" >admin.yaml
  kubeconfig kubelet "$API_PORT" >kubelet-access.yaml
  containerd_settings >containerd.toml
  kubelet_settings >kubelet.yaml
}
