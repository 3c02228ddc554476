#!/usr/bin/env bash
# Builds the parts of the npm package whose sources have changed since the committed build.
#
#   scripts/build.sh [--check | --force | --quick | --draft] [classifier] [analyzer] [html] [trainer] [command] [facade] [report]
#
# --check builds nothing and fails if a part is stale. --force builds even a fresh part.
# --quick skips wasm-opt and keeps function names for a profiler. --draft hardly optimizes, and
# builds in seconds. Both count as stale.
#
# The bytes of a wasm file differ between toolchains, so freshness is judged by the checksums of a
# part's sources, which are stored beside it as pkg/wasm/PART.sha256.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C
. scripts/toolchain.sh

mode=changed
case ${1-} in --check | --force | --quick | --draft) mode=${1#--} && shift ;; esac
[ $# -gt 0 ] || set -- classifier analyzer html trainer command facade report

checksums() { if has sha256sum; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# The addresses of the packs whose names match some patterns, for a module in a folder of pkg/dist.
shipped_module() {
  local up=../ name file && [ "$1" = . ] || up=../../../
  echo "export default {"
  for name in "${@:2}"; do
    for file in pkg/packs/$name.pack; do
      [ ! -f "$file" ] || echo "  \"$(basename "$file" .pack)\": () => new URL(\"${up}packs/${file##*/}\", import.meta.url),"
    done
  done
  echo "};"
}

# The module "opinio/LOADER/LANGUAGE", which names only what that loader reads of that language.
language_module() {
  local folder=pkg/dist/slim/$1 names
  names=$(node --input-type=module --eval "import { $1 } from './pkg/dist/sections.js';
    console.log($1.map((section) => '$2.' + section).join(' '))")
  mkdir -p "$folder"
  shipped_module "$folder" $names >"$folder/$2.js"
  cp pkg/src/shipped.d.ts "$folder/$2.d.ts"
}

is_fresh() {
  [ "$1" != report ] || { node www/report/build.mjs --check; return; }
  checksums --check --status "pkg/wasm/$1.sha256" 2>/dev/null &&
    { [ "$1" != facade ] || shipped_module . '*' | cmp -s - pkg/dist/shipped.js; }
}

build_facade() {
  rm -rf pkg/dist
  node_modules/.bin/tsc --project pkg --removeComments
  node_modules/.bin/tsc --project pkg --declaration --emitDeclarationOnly
  chmod +x pkg/dist/command/main.js
  shipped_module . '*' >pkg/dist/shipped.js
  for file in pkg/packs/*.sentiment.pack; do
    language_module classifier "$(basename "$file" .sentiment.pack)"
    language_module analyzer "$(basename "$file" .sentiment.pack)"
  done
  checksums scripts/build.sh pkg/tsconfig.json $(find pkg/src -name '*.ts' | sort) >pkg/wasm/facade.sha256
}

build_wasm() {
  local part=$1 features=$2 target=${CARGO_TARGET_DIR:-target} registry
  local profile=wasm && [ "$mode" != draft ] || profile=draft
  local built=$target/wasm32-unknown-unknown/$profile/opinio bound=$target/bindgen/$1
  # What to compile, and the one value that it imports from JavaScript.
  local crate=(--package opinio --lib --crate-type cdylib --no-default-features --features "$features")
  local import=readPage declared='readPage?: (html: string, url?: string) => Uint8Array' manifests=Cargo.toml
  if [ "$part" = command ]; then
    crate=(--package opinio-cli --bin opinio) import=host declared='host: object' manifests+=' cli/Cargo.toml'
  fi
  need_rust && need_wasm_bindgen && need_wasm_opt
  cargo fetch --locked --quiet --target wasm32-unknown-unknown
  # Panic messages would otherwise hold the paths of this machine.
  local flags="-Ctarget-feature=+simd128"
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    flags+=$'\x1f'"--remap-path-prefix=$registry="
  done
  CARGO_ENCODED_RUSTFLAGS=$flags cargo rustc --locked "${crate[@]}" --target wasm32-unknown-unknown --profile "$profile"
  wasm-bindgen "$built.wasm" --target no-modules --out-dir "$bound" --out-name "$part"

  # As the body of a function, the glue serves any number of separate instances. Hiding
  # `document` keeps it from looking for its own script element.
  mkdir -p pkg/wasm
  { echo "export function bind($import) { const document = undefined;" && cat "$bound/$part.js" && echo "return wasm_bindgen; }"; } |
    node_modules/.bin/esbuild --minify >"pkg/wasm/$part.js"
  # Only the namespace: the declarations around it would need the DOM's types.
  sed -e '/^}/q' -e '/Symbol\.dispose/d' -e 's/^declare namespace wasm_bindgen/export declare namespace Rust/' \
    "$bound/$part.d.ts" >"pkg/wasm/$part.d.ts"
  echo "export function bind($declared): typeof Rust & { initSync(options: { module: object }): { memory: { buffer: ArrayBuffer } } };" \
    >>"pkg/wasm/$part.d.ts"

  if [ "$mode" = quick ] || [ "$mode" = draft ]; then
    cp "$bound/${part}_bg.wasm" "pkg/wasm/$part.wasm"
    rm -f "pkg/wasm/$part.sha256"
    return
  fi
  wasm-opt -O2 --strip-debug --strip-producers "$bound/${part}_bg.wasm" --output "pkg/wasm/$part.wasm"
  # The build script names folders as well as their files.
  checksums scripts/build.sh $manifests Cargo.lock \
    $(sources "$built.d" | grep -v -e ^pkg/packs -e "^$target/" -e '^data/rules$') >"pkg/wasm/$part.sha256"
}

# The files that the compiler read, from Cargo's list of them.
sources() {
  node -p 'const [, list] = fs.readFileSync(process.argv[1], "utf8").trim().split(": ");
    list.split(/(?<!\\) /).map((file) => path.relative(".", file.replaceAll("\\ ", " "))).sort().join("\n")' "$1"
}

for part in "$@"; do
  case $mode in changed | check) is_fresh "$part" && continue ;; esac
  case $mode:$part in
    check:*) echo "The committed $part is stale: run 'make package' and commit pkg/." >&2 && exit 1 ;;
    *:classifier) build_wasm classifier wasm ;;
    *:analyzer) build_wasm analyzer wasm,analyze ;;
    *:html) build_wasm html wasm,html ;;
    *:trainer) build_wasm trainer wasm,train,table ;;
    *:command) build_wasm command "" ;;
    *:facade) build_facade ;;
    *:report) node www/report/build.mjs ;;
    *) echo "There is no part named $part." >&2 && exit 2 ;;
  esac
done
