# Runs every check on a pull request, and for pages.yml before it publishes.
name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Keep the tools that ./dev installs
        uses: actions/cache@v5
        with:
          path: ~/.cache/siege-sow
          key: test-tools-${{ runner.os }}-${{ hashFiles('dev', 'Cargo.lock') }}
      - name: Let ./dev install tools from conda-forge
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: .ci/run
