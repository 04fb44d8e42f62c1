#!/bin/sh
# enter-tree.sh TREE UID GID COMMAND...
# As pid 1 of new namespaces: runs a command with the programs of TREE, and with a user `ordinary` who has subordinate
# ids. All other folders stay as they are on the machine, so an engine finds each workspace under its own name.
set -eu
umask 022
tree=$1 uid=$2 gid=$3
shift 3
[ $$ -eq 1 ] || { echo 'enter-tree.sh must be run by unshare --mount --pid --fork.' >&2; exit 1; }

mount -t tmpfs -o mode=755 tmpfs /run
cp -a "$tree/etc" /run/etc
printf 'root:x:0:0::/root:/bin/sh\nordinary:x:%s:%s::%s:/bin/sh\n' "$uid" "$gid" "$HOME" >/run/etc/passwd
printf 'root:x:0:\nordinary:x:%s:\n' "$gid" >/run/etc/group
echo ordinary:1000000:65536 | tee /run/etc/subuid >/run/etc/subgid
echo '127.0.0.1 localhost' >/run/etc/hosts
export XDG_RUNTIME_DIR="/run/user/$uid" PATH=/usr/sbin:/usr/bin
install -d -m 700 -o "$uid" -g "$gid" "$XDG_RUNTIME_DIR"

mount --bind /run/etc /etc
mount --bind -o ro "$tree/usr" /usr
mount --make-rshared /
exec catatonit -- "$@"
