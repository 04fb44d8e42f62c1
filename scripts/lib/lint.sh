# shellcheck shell=bash
# Every linter and type check. All of them run, so that one pass shows every problem.

check() {
  say "$*"
  "$@" || failed_checks+=$'\n'"  $*"
}

# ruff lists the imports under TYPE_CHECKING too, and sorting them fails on a circle.
python_imports_have_no_circle() {
  ruff analyze graph --quiet image |
    python3 -c 'import graphlib, json, sys; graphlib.TopologicalSorter(json.load(sys.stdin)).prepare()'
}

lint() {
  local failed_checks=''
  check oxlint --deny-warnings
  check prettier --check --log-level warn '**/*.{ts,tsx,mjs}'
  check tsc -p .
  check tsc -p src/client
  check ruff check
  check ruff format --check
  check python_imports_have_no_circle
  # Two runs, because the supervisor and the kernel are separate programs, each with its own import root.
  check mypy image/supervise.py image/supervisor
  check mypy image/python
  check mypy image/meter.py image/disk
  check mypy image/packages.py
  check mypy image/pod
  check mypy image/sync.py image/sync_agent
  check mypy default-image
  check shellcheck --external-sources scripts/{dev,cluster} scripts/*/*.sh test/support/*.sh .ci/run
  check shellcheck --external-sources --source-path=SCRIPTDIR default-image/*.sh
  [[ -z $failed_checks ]] || die "these checks failed:$failed_checks"
}
