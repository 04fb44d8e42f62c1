# All that dsh-kernelbox needs in a cluster: kubectl apply -f deploy/kubernetes.yaml
# docs/kubernetes.md explains each part.

# Kernels run here. Keep everything else out: dsh may run commands in every pod of this namespace.
apiVersion: v1
kind: Namespace
metadata:
  name: kernelbox
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
# For dsh's account, and for dsh itself if it runs in the cluster.
apiVersion: v1
kind: Namespace
metadata:
  name: kernelbox-dsh
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: dsh
  namespace: kernelbox-dsh
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kernelbox
  namespace: kernelbox
rules:
  - apiGroups: ['']
    resources: [pods]
    verbs: [create, get, list, watch, delete]
  # An exec over a WebSocket needs `get`. Newer API servers ask for `create` as well.
  - apiGroups: ['']
    resources: [pods/exec]
    verbs: [get, create]
  # Homes.
  - apiGroups: ['']
    resources: [persistentvolumeclaims]
    verbs: [create, get, list, delete]
  # Only events say why a pod or a claim is still waiting.
  - apiGroups: ['']
    resources: [events]
    verbs: [list]
  # To find a rule that would give kernels a network.
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    verbs: [list]
  # `kernelbox doctor` reads the Pod Security label. A Role grants this only for its own namespace.
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kernelbox
  namespace: kernelbox
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kernelbox
subjects:
  - kind: ServiceAccount
    name: dsh
    namespace: kernelbox-dsh
---
# No traffic in or out, for every pod but those of a config with `network: cluster`.
# dsh talks to its kernels through the API server, so they need none.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kernelbox-deny-all
  namespace: kernelbox
spec:
  podSelector:
    matchExpressions:
      - { key: dsh-kernelbox/network, operator: NotIn, values: [cluster] }
  policyTypes: [Ingress, Egress]
---
# Some clusters accept a policy and ignore it. So each start tests it with two small probe pods, which run no cell.
# Their one port must be open to every address: then only a kernel's own policy can keep it from them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kernelbox-probes
  namespace: kernelbox
spec:
  podSelector:
    matchLabels:
      dsh-kernelbox/role: probe
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{ protocol: TCP, port: 7411 }]
  egress:
    - ports: [{ protocol: TCP, port: 7411 }]
---
# Room for about 50 running kernels with the default limits. Each dsh process also has two probe pods at times.
# A home's claim stays for `retentionMs` after its conversation was last used, so there are far more claims than pods.
apiVersion: v1
kind: ResourceQuota
metadata:
  name: kernelbox
  namespace: kernelbox
spec:
  hard:
    pods: '64'
    limits.cpu: '108'
    limits.memory: 102Gi
    persistentvolumeclaims: '1000'
    requests.storage: 5Ti
