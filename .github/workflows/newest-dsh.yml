# dsh changes faster than this project's pinned version, so its newest release is tried every day.
name: Newest dsh

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dsh:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install the newest dsh, previews included
        run: |
          python3 -m venv "$RUNNER_TEMP/dsh"
          "$RUNNER_TEMP/dsh/bin/pip" install --pre deepseek-harness-runtime-bin
          DSH_HOME="$RUNNER_TEMP/home" "$RUNNER_TEMP/dsh/bin/dsh" --version
      # As root, so that the missing test tools can be installed.
      - name: Run the tests that go through dsh
        run: sudo env "PATH=$PATH" CI=true "KERNELBOX_TEST_DSH=$RUNNER_TEMP/dsh/bin/dsh" scripts/dev test --project dsh
