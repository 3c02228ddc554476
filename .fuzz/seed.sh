#!/usr/bin/env bash
# Copies starting inputs into a fuzz target's corpus, and prints that folder.
set -euo pipefail
cd "$(dirname "$0")/.."
corpus=.fuzz/corpus/$1
mkdir -p "$corpus"
case $1 in
  text) split --lines 2 tests/fixtures/hard-cases.jsonl "$corpus/" ;;
  html) cp www/index.html tests/consumers/project/index.html --backup=numbered "$corpus" ;;
  pack) cp tests/fixtures/format-1.pack pkg/packs/en.{aspects,keywords,subjectivity,syntax,topics}.pack pkg/packs/es.{network,vectors}.pack "$corpus" ;;
  catalog) cp tests/fixtures/format-1.catalog "$corpus" ;;
  lexicon) head -n 20 pkg/packs/ru.lexicon.tsv >"$corpus/extracted.tsv" ;;
  table)
    cp tests/fixtures/{reviews.xlsx,catalog-items.tsv} www/samples/russian.csv "$corpus"
    head -n 5 tests/fixtures/hard-cases.jsonl >"$corpus/lines.jsonl"
    ;;
esac
case $1 in pack | catalog | digest) node .fuzz/seed.mjs "$1" "$corpus" ;; esac
echo "$corpus"
