apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  annotations:
    storageclass.kubernetes.io/is-default-class: 'true'
provisioner: kernelbox.test/folders
---
# As in most clouds, a claim of this class gets its volume only when a pod needs it.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: late
provisioner: kernelbox.test/folders
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: second
handler: second
