# shellcheck shell=bash
# Finds or installs the wasm toolchain. Sourced by the scripts, from the project's root.
source scripts/lib/common.sh

WASM_TARGET=wasm32-unknown-unknown
TRUNK_VERSION=$(sed -n 's/^trunk-version = "=\(.*\)"$/\1/p' Trunk.toml)
BINARYEN_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"$/\1/p' Trunk.toml)
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
SPLITTER_VERSION=0.2.4
# The tools are kept outside the checkout, so that every clone shares one download.
TOOLS=${LEPTORDLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/leptordle}
export PATH="$TOOLS/bin:$PATH"

has_wasm_target() { [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]; }

# Usage: has_version PROGRAM VERSION
has_version() { [[ "$("$1" --version 2>/dev/null) " == *" $2 "* ]]; }

install_splitter() {
  # It runs for a second a build, so it is not worth optimising.
  has wasm-split-cli || CARGO_PROFILE_DEV_DEBUG=false \
    cargo install wasm_split_cli_support --version "$SPLITTER_VERSION" --features build-binary --debug --root "$TOOLS"
}

install_bindgen() {
  # It runs for seconds a build, so only the crates that do its work are worth optimising, and those only a little.
  local crate profile=(--config profile.release.opt-level=0)
  for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
    profile+=(--config "profile.release.package.$crate.opt-level=1")
  done
  has_version wasm-bindgen "$BINDGEN_VERSION" ||
    cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen --root "$TOOLS" "${profile[@]}"
}

# Puts the pinned wasm-bindgen and wasm-opt first on the path. Those that Trunk has downloaded are in its cache.
use_pinned_tools() {
  local cache tool
  for cache in "${XDG_CACHE_HOME:-$HOME/.cache}/trunk" "$HOME/Library/Caches/dev.trunkrs.trunk" "$HOME/AppData/Local/trunkrs/trunk/cache"; do
    for tool in "$cache/wasm-bindgen-$BINDGEN_VERSION" "$cache/wasm-opt-version_$BINARYEN_VERSION/bin"; do
      [ ! -d "$tool" ] || PATH=$tool:$PATH
    done
  done
  has_version wasm-bindgen "$BINDGEN_VERSION" || fail "wasm-bindgen $BINDGEN_VERSION is missing. Build with scripts/build, which gets it."
  has_version wasm-opt "$BINARYEN_VERSION" || fail "wasm-opt $BINARYEN_VERSION is missing. Build with scripts/build, which gets it."
}

# Returns 1 if this system has no release binary, or if it can't be fetched.
download_trunk() {
  local system asset wanted archive=$TOOLS/trunk.tar.gz
  case $(uname -s) in
    Linux) system=unknown-linux-musl ;;
    Darwin) system=apple-darwin ;;
    *) return 1 ;;
  esac
  asset=v$TRUNK_VERSION/trunk-$(uname -m | sed s/arm64/aarch64/)-$system.tar.gz
  wanted=$(grep -F " $asset" scripts/lib/trunk.sha256) || return 1
  echo "Downloading Trunk $TRUNK_VERSION"
  mkdir -p "$TOOLS/bin"
  curl --fail --silent --show-error --location --retry 2 --connect-timeout 20 --output "$archive" \
    "https://github.com/trunk-rs/trunk/releases/download/$asset" || return 1
  [ "$(sha256 <"$archive")" = "${wanted%% *}" ] || fail "$archive does not have the checksum in scripts/lib/trunk.sha256, so it was not installed."
  tar -xzf "$archive" -C "$TOOLS/bin" trunk && rm "$archive" && has_version trunk "$TRUNK_VERSION"
}

compile_trunk() {
  echo "Trunk's release binary can't be had here, so it is compiled, which takes some minutes."
  # Without this macro, the libdeflate in Trunk's lock file asks for a processor feature that GCC 16 no longer knows.
  CFLAGS="${CFLAGS:-} -D__EVEX512__" cargo install trunk --version "$TRUNK_VERSION" --locked --force --root "$TOOLS"
}

# Trunk fetches wasm-bindgen and wasm-opt from GitHub on this route, unless those on the path have the pinned versions.
set_up_with_rustup() {
  has_wasm_target || { has rustup && rustup target add "$WASM_TARGET"; } ||
    fail "Rust's $WASM_TARGET target is missing. Install rustup (https://rustup.rs) or micromamba, and try again."
  has_version trunk "$TRUNK_VERSION" || download_trunk || compile_trunk
  WASM_PATH=$PATH
}

has_conda_tools() { has_version "$TOOLS/conda/bin/trunk" "$TRUNK_VERSION" && has_version "$TOOLS/conda/bin/wasm-opt" "$BINARYEN_VERSION"; }

# This route needs only package registries.
set_up_with_conda() {
  if ! has_conda_tools; then
    rm -rf "$TOOLS/conda"
    micromamba create --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge \
      rust=1.96 "rust-std-$WASM_TARGET=1.96" "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
  fi
  WASM_PATH="$TOOLS/conda/bin:$PATH"
  export TRUNK_OFFLINE=true
}

# This half of the set-up is quick, and is enough for `with_wasm cargo`.
fetch_wasm_tools() {
  has cargo || fail "Rust is missing. Install it with rustup (https://rustup.rs) and try again."
  # That rustup can add the target does not mean that GitHub can be reached.
  if has micromamba || has_conda_tools; then set_up_with_conda; else set_up_with_rustup; fi
  cargo fetch --locked
}

# This half takes minutes the first time, and only `with_wasm trunk` needs it.
compile_wasm_tools() {
  [ "${TRUNK_OFFLINE:-}" != true ] || install_bindgen
  install_splitter
}

set_up_wasm() {
  fetch_wasm_tools
  compile_wasm_tools
}

# Runs a command with the wasm toolchain. Native builds keep the system's Rust.
with_wasm() {
  # Panic messages would otherwise publish the builder's home folder. Cargo adds this to its config's flags.
  local registry flags=
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    [[ $registry == *' '* ]] || flags="${flags:+$flags }--remap-path-prefix=$registry="
  done
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags PATH=$WASM_PATH "$@"
}
