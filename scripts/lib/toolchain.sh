# shellcheck shell=bash
# Finds or installs the wasm toolchain. Sourced by the scripts, from the project's root.

WASM_TARGET=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
SPLITTER_VERSION=0.2.4
# The tools are kept outside the checkout, so that every clone shares one download.
TOOLS=${LEPTORDLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/leptordle}
export PATH="$TOOLS/bin:$PATH"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]; }

bindgen_version() { sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock; }

# It runs for a second a build, so it is not worth optimising.
install_splitter() {
  has wasm-split-cli ||
    cargo install wasm_split_cli_support --version "$SPLITTER_VERSION" --features build-binary --debug --root "$TOOLS"
}

# Trunk keeps the tools that it has downloaded in its cache, which is off the path.
use_trunks_downloads() {
  local cache tool
  for cache in "${XDG_CACHE_HOME:-$HOME/.cache}/trunk" "$HOME/Library/Caches/dev.trunkrs.trunk"; do
    for tool in "$cache/wasm-bindgen-$(bindgen_version)" "$cache"/wasm-opt-*/bin; do
      [ ! -d "$tool" ] || PATH=$tool:$PATH
    done
  done
}

# Trunk fetches wasm-bindgen and wasm-opt from GitHub on this route.
set_up_with_rustup() {
  has_wasm_target || { has rustup && rustup target add "$WASM_TARGET"; } ||
    fail "Rust's $WASM_TARGET target is missing. Install rustup (https://rustup.rs) or micromamba, and try again."
  has trunk || cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS"
  WASM_PATH=$PATH
}

# This route needs only package registries, and spares the minutes that compiling Trunk takes.
set_up_with_conda() {
  if [ ! -x "$TOOLS/conda/bin/trunk" ]; then
    micromamba create --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge \
      rust=1.96 "rust-std-$WASM_TARGET=1.96" "trunk=$TRUNK_VERSION" binaryen
  fi
  local wanted
  wanted=$(bindgen_version)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $wanted" ]; then
    # It runs for a second a build, so it is not worth minutes of optimising.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$wanted" --bin wasm-bindgen --root "$TOOLS"
  fi
  WASM_PATH="$TOOLS/conda/bin:$PATH"
  export TRUNK_OFFLINE=true
  cargo fetch --locked
}

set_up_wasm() {
  has cargo || fail "Rust is missing. Install it with rustup (https://rustup.rs) and try again."
  # That rustup can add the target does not mean that GitHub can be reached.
  if has micromamba || [ -x "$TOOLS/conda/bin/trunk" ]; then set_up_with_conda; else set_up_with_rustup; fi
  install_splitter
}

# Runs a command with the wasm toolchain. Native builds keep the system's Rust.
with_wasm() {
  # Panic messages would otherwise publish the builder's home folder. Cargo adds this to its config's flags.
  local registry flags=()
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    [[ $registry == *' '* ]] || flags+=("--remap-path-prefix=$registry=")
  done
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="${flags[*]}" PATH=$WASM_PATH "$@"
}
