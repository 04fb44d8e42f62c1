name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # The test cluster's programs come from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install the Python linters
        run: |
          pipx install ruff
          pipx install mypy
      - name: Register gVisor with the runner's engine
        run: |
          sudo apt-get update
          sudo apt-get install --yes runsc
          sudo runsc install -- --network=none
          sudo systemctl restart docker
      # As root, because some tests start an engine or a cluster.
      - name: Lint, test, demo and soak
        run: sudo env "PATH=$PATH" CI=true .ci/run
