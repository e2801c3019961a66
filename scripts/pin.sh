#!/usr/bin/env bash
# Pins the dependencies of hosts and of CI to the newest versions that pyproject.toml allows.
set -euo pipefail
cd "$(dirname "$0")/.."

uv lock --upgrade
pin() { uv export --quiet --no-hashes --no-header --no-annotate --no-emit-project "$@"; }
pin --no-dev --output-file requirements.txt
pin --all-groups --no-group words --output-file .ci/requirements.txt
