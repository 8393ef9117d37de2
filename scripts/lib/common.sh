# shellcheck shell=bash
# Small helpers for the other scripts. Like them, they run under macOS's bash 3.2 and BSD tools.

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# Prints the SHA-256 of its input, and nothing else.
sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1; }
