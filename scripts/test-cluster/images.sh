# shellcheck shell=bash
# The node cannot pull, so its images are put into its store.

PAUSE_IMAGE=localhost/pause:test
KERNEL_IMAGE=localhost/kernelbox:test

node_images() { on_node ctr --namespace k8s.io images "$@"; }

# Prints an archive in the format of `docker save`. catatonit is linked statically, and with -P it only waits.
pause_archive() (
  mkdir -p "$STATE/pause"
  cd "$STATE/pause" || exit
  install -m 755 "$(command -v catatonit)" pause
  tar --create --mtime=@0 --file layer.tar pause
  printf '{ "os": "linux", "architecture": "%s", "config": %s, "rootfs": { "type": "layers", "diff_ids": ["%s"] } }' \
    "$(dpkg --print-architecture)" '{ "Entrypoint": ["/pause", "-P"], "User": "65535" }' \
    "sha256:$(sha256sum layer.tar | cut -d ' ' -f 1)" >config.json
  printf '[{ "RepoTags": ["%s"], "Config": "config.json", "Layers": ["layer.tar"] }]' "$PAUSE_IMAGE" >manifest.json
  tar --create manifest.json config.json layer.tar
)

import_pause_image() { pause_archive | node_images import - >/dev/null; }

import_kernel_image() {
  local id stamp=$FOLDER/images/kernel-image
  id=$(docker image inspect --format '{{.Id}}' "$1")
  [[ -f $stamp && $(<"$stamp") == "$id" ]] && return
  say "copying $1 into the cluster '$NAME'"
  rm -f "$stamp"
  # An image is also listed by its id, which would keep the old one on the disk.
  local old
  mapfile -t old < <(node_images list --quiet)
  quietly node_images remove "${old[@]}"
  import_pause_image
  docker tag "$id" "$KERNEL_IMAGE-$NAME"
  docker save "$KERNEL_IMAGE-$NAME" | node_images import - >/dev/null
  quietly docker image rm "$KERNEL_IMAGE-$NAME"
  quietly node_images tag "$KERNEL_IMAGE-$NAME" "$KERNEL_IMAGE"
  echo "$id" >"$stamp"
}
