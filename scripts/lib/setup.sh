# shellcheck shell=bash
# The steps of `scripts/dev setup`. Each returns at once when its work is already done.

# install_when_changed FOLDER LOCKFILE COMMAND...
install_when_changed() {
  local folder=$1 lockfile=$2 stamp=$1/node_modules/.kernelbox-stamp inputs
  shift 2
  inputs=$(cat "$folder/package.json" "$folder/$lockfile" | cksum)
  [[ -f $stamp && $(<"$stamp") == "$inputs" ]] && return
  say "installing the dependencies in $folder/$lockfile"
  (cd "$folder" && quietly "$@")
  echo "$inputs" >"$stamp"
}

install_own_dependencies() {
  # `npm ci` empties node_modules, which would break a test run or an editor that is using it.
  local install=(ci)
  if [[ -d node_modules ]]; then install=(install --no-save); fi
  install_when_changed . package-lock.json npm "${install[@]}" --include=dev --ignore-scripts --no-audit --no-fund
}

# Outside the checkout, since it takes 320 MB, and since dsh's sandbox hides a checkout that lies in /tmp.
ensure_dsh() {
  local requirements=test/harness/requirements.txt folder
  folder=$CACHE/tools/dsh-$(cksum <"$requirements" | cut -d ' ' -f 1)
  if [[ ! -x $folder/bin/dsh ]]; then
    python3 -c 'import ensurepip' 2>/dev/null || { can_apt && apt_install python3-venv; } ||
      die 'Python 3.10 or later is needed to install dsh, with its venv module (on Debian: python3-venv).'
    say "installing the dsh in $requirements into $folder"
    (
      umask 022
      quietly python3 -m venv --clear "$folder"
      quietly "$folder/bin/pip" install --only-binary :all: --requirement "$requirements"
    )
  fi
  mkdir -p .dev
  ln -sfn "$folder/bin/dsh" .dev/dsh
}

write_env() {
  local name
  {
    echo '# Written by scripts/dev setup. Source it to use the same tools and engine.'
    # shellcheck disable=SC2016 # $PATH is expanded by the shell that sources the file.
    printf 'export PATH=%q:"$PATH":/usr/sbin\n' "$TOOL_PATH"
    for name in DOCKER_HOST KERNELBOX_DEV_CACHE KERNELBOX_BASE_IMAGE KERNELBOX_TEST_BASE_IMAGE \
      KERNELBOX_BUILD_NETWORK SSL_CERT_FILE TESTCONTAINERS_RYUK_DISABLED TESTCONTAINERS_HOST_OVERRIDE; do
      if [[ -n ${!name:-} ]]; then printf 'export %s=%q\n' "$name" "${!name}"; fi
    done
  } >.dev/env.new
  mv .dev/env.new .dev/env
}

prepare_environment() {
  ensure_node
  ensure_engine
  ensure_base_image
  share_authorities
  adapt_to_missing_bridge
  install_own_dependencies
  install_when_changed test/harness pnpm-lock.yaml pnpm install --frozen-lockfile
  ensure_dsh
  write_env
}

setup() {
  locked prepare_environment
  quietly npm run build
  node dist/cli.js image build >&2
}
