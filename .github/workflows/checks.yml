name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Ubuntu has Chromium only as a snap, so this uses Python's own Debian images.
    container: python:${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Every check
            python: "3.11"
            script: .ci/run
          - name: The oldest dependencies
            python: "3.11"
            script: .ci/other-versions oldest
          - name: The newest Python
            python: "3.14" # orjson has no wheel for 3.15, and this image has no Rust to build it
            script: .ci/other-versions pinned python3
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: ${{ matrix.script }}
