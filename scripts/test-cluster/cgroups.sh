# shellcheck shell=bash
# The cluster has a cgroup of its own in each hierarchy, and its node sees that one as the root.

has_cgroup_v2() { [[ -f /sys/fs/cgroup/cgroup.controllers ]]; }

# Prints "CONTROLLERS PATH" for each v1 hierarchy that this process is in.
v1_hierarchies() { awk -F: '$2 != "" { print $2, $3 }' /proc/self/cgroup; }

wanted_cgroups() {
  local own controllers path
  own=kernelbox-cluster-$(cksum <<<"$FOLDER" | cut -d ' ' -f 1)
  if has_cgroup_v2; then
    # The caller's cgroup has processes, so v2 does not let it hand controllers down.
    echo "/sys/fs/cgroup/$own"
    return
  fi
  # Below the caller's, whose limits then hold for the cluster too.
  while read -r controllers path; do
    echo "/sys/fs/cgroup/${controllers#name=}${path%/}/$own"
  done < <(v1_hierarchies)
}

create_cgroups() {
  local group file
  wanted_cgroups >"$STATE/cgroups"
  while read -r group; do
    mkdir -p "$group"
    # A v1 cpuset starts empty, and then takes no process.
    for file in cpuset.cpus cpuset.mems; do
      if ! has_cgroup_v2 && [[ -f $group/$file ]]; then cat "$group/../$file" >"$group/$file"; fi
    done
    # With the usual weight, all its processes together would get the time of one on a busy machine.
    if [[ -f $group/cpu.shares ]]; then echo 8192 >"$group/cpu.shares"; fi
    if [[ -f $group/cpu.weight ]]; then echo 800 >"$group/cpu.weight"; fi
  done <"$STATE/cgroups"
}

join_cgroups() {
  local group
  while read -r group; do echo "$BASHPID" >"$group/cgroup.procs"; done <"$STATE/cgroups"
}

remove_cgroups() {
  local group
  [[ -f $STATE/cgroups ]] || return 0
  while read -r group; do
    if [[ -d $group ]]; then wait_for 60 "the removal of $group" find "$group" -depth -type d -delete; fi
  done <"$STATE/cgroups"
}

# On the node. A new /sys shows its own network devices and cgroups.
mount_sys() {
  local version=v1 controllers name
  if has_cgroup_v2; then version=v2; fi
  umount --recursive --lazy /sys
  mount -t sysfs -o ro sysfs /sys
  if [[ $version == v2 ]]; then
    mount_cgroup_v2
    return
  fi
  mount -t tmpfs tmpfs /sys/fs/cgroup
  while read -r controllers _; do
    name=${controllers#name=}
    mkdir "/sys/fs/cgroup/$name"
    mount -t cgroup -o "${controllers/#name=/none,name=}" cgroup "/sys/fs/cgroup/$name"
  done < <(v1_hierarchies)
}

mount_cgroup_v2() {
  local pid controller
  mount -t cgroup2 cgroup2 /sys/fs/cgroup
  # Only a cgroup without processes can hand controllers down.
  mkdir /sys/fs/cgroup/node
  for pid in 1 $$; do echo "$pid" >/sys/fs/cgroup/node/cgroup.procs; done
  for controller in $(</sys/fs/cgroup/cgroup.controllers); do
    echo "+$controller" >/sys/fs/cgroup/cgroup.subtree_control
  done
}
