#!/usr/bin/env bash
# Extracts the messages into cinco.pot, then updates and compiles each catalogue beside it.
set -euo pipefail
cd "$(dirname "$0")/.."
locales=${1:-bot/locales}

mkdir -p "$locales"
pybabel -q extract bot --ignore-dirs 'demo __pycache__' --no-location --sort-output \
    --keyword Refusal --keyword HardModeBreach --keyword Busy --keyword NoGame \
    --keyword DailyNotFinished --keyword NotYourTurn --keyword CostlyCheat \
    --project Cinco --output "$locales/cinco.pot"
if compgen -G "$locales/*/LC_MESSAGES/cinco.po" >/dev/null; then
    pybabel -q update --domain cinco --input-file "$locales/cinco.pot" --output-dir "$locales" \
        --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date
    pybabel -q compile --domain cinco --directory "$locales"
fi
