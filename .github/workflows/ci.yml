name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Debian has Chromium as a package. The init process collects the browsers and servers that tests kill.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    env:
      # The runner's Docker is visible from here, but its containers would not share this job's loopback.
      FALAJ_TEST_SERVERS: programs
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
