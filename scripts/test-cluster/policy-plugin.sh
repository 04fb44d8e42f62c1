#!/usr/bin/env bash
# A CNI plugin that holds a new pod back until policies.ts has written its rules. POLICY_PORT comes from node.sh.
set -euo pipefail

case $CNI_COMMAND in
  VERSION) echo '{ "cniVersion": "1.0.0", "supportedVersions": ["1.0.0"] }' ;;
  ADD)
    exec 3<>"/dev/tcp/127.0.0.1/$POLICY_PORT"
    printf '%s %s\n' "$CNI_ARGS" "$(tr -d '\n')" >&3
    read -r result <&3
    echo "$result"
    ;;
esac
