name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # Tests watch for orphans, which an init must reap. The thread sanitizer needs setarch, which
      # Docker's filter refuses.
      options: --init --security-opt seccomp=unconfined
    timeout-minutes: 90
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Install micromamba, with which scripts/lint gets ruff, mypy and actionlint
        uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
          post-cleanup: none
      - run: .ci/run
      - name: Release gate
        run: build/bin/hexhit-verify --out gate --junit gate/junit.xml
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: gate
          path: gate
