# Sourced from the repository's root. Each `need_` function puts a tool on PATH, and installs it
# first if the machine lacks it: into .toolchain/, or with rustup or apt-get.

TOOLCHAIN=$PWD/.toolchain
PATH=$TOOLCHAIN/bin:$TOOLCHAIN/rust/bin:$PATH:$TOOLCHAIN/binaryen/bin:$HOME/.cargo/bin
if [ -d "$TOOLCHAIN/rustup" ]; then export RUSTUP_HOME=$TOOLCHAIN/rustup; fi

has() { command -v "$1" >/dev/null; }

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# Every target uses the same Rust, so that none has to compile the crate again for another.
need_rust() {
  has_wasm_target && return
  has rustup && rustup target add wasm32-unknown-unknown && return
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$TOOLCHAIN/rust" --channel conda-forge \
      rust=1.96 rust-std-wasm32-unknown-unknown=1.96 binaryen
  elif ! has rustup; then
    export RUSTUP_HOME=$TOOLCHAIN/rustup
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
      CARGO_HOME=$TOOLCHAIN/rust sh -s -- -y --no-modify-path --target wasm32-unknown-unknown
  fi
  hash -r
  has_wasm_target && return
  echo "Could not install Rust's wasm32-unknown-unknown target with rustup or micromamba." >&2
  return 1
}

need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  has wasm-bindgen && [ "$(wasm-bindgen --version)" = "wasm-bindgen $version" ] && return
  # Unoptimized, it compiles in a third of the time and still runs in seconds.
  CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$version" --locked --debug \
    --no-default-features --bin wasm-bindgen --root "$TOOLCHAIN" --force --quiet
  hash -r
}

need_wasm_opt() {
  has wasm-opt && return
  npm install --global --prefix "$TOOLCHAIN/binaryen" binaryen@132
}

# Installs Debian's package $1, or else says $2.
apt_install() {
  local sudo=
  has apt-get || { echo "$2" >&2 && return 1; }
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq && $sudo apt-get install -qq --no-install-recommends "$1"
}

# $1 is "chromium" or "firefox". tests/support/browser.mjs knows where to look for them.
need_browser() {
  node --input-type=module --eval "(await import('./tests/support/browser.mjs')).find('$1')" 2>/dev/null && return
  apt_install "${1/firefox/firefox-esr}" "The tests need $1. Install it, or give its path in CHROMIUM or FIREFOX."
}

need_libreoffice() {
  has soffice || apt_install libreoffice-calc "The tests need LibreOffice. Install it, with soffice on PATH."
}

# $1 is one of the dependency groups in pyproject.toml.
need_python() {
  local folder=$TOOLCHAIN/python
  PATH=$folder/bin:$PATH
  cmp -s pyproject.toml "$folder/$1.installed" && return
  { [ -x "$folder/bin/pip" ] || python3 -m venv "$folder"; } &&
    "$folder/bin/pip" install --quiet 'pip>=25.1' && "$folder/bin/pip" install --quiet --group "$1" &&
    cp pyproject.toml "$folder/$1.installed"
}

need_cargo_fuzz() {
  has cargo-fuzz || cargo install cargo-fuzz --locked --debug --root "$TOOLCHAIN" --quiet
}
