#!/bin/sh
# Installs Ferz for this user on Linux or macOS, in FERZ_PREFIX or else ~/.local.
# The release's files come from FERZ_RELEASE, an address or a folder, or else from where this script was published.
set -eu

fail() {
  echo "install.sh: $1" >&2
  exit 1
}

fetch() {
  case $release in
    *://*) curl --fail --silent --show-error --location --output "$work/$1" "$release/$1" ;;
    *) cp "$release/$1" "$work/$1" ;;
  esac || fail "cannot get $release/$1"
}

# Nothing happens until the last line, so a download that was cut short does nothing.
main() {
  release='@URL@'
  release=${FERZ_RELEASE:-${release:-$(dirname "$0")}}
  prefix=${FERZ_PREFIX:-$HOME/.local}
  case $(uname -s) in
    Linux) system=linux checksum=sha256sum ;;
    Darwin) system=macos checksum='shasum -a 256' ;;
    *) fail "there is no build for $(uname -s); on Windows, use install.ps1" ;;
  esac
  case $(uname -m) in
    x86_64) name=ferz-@VERSION@-$system-x86_64 ;;
    aarch64 | arm64) name=ferz-@VERSION@-$system-aarch64 ;;
    *) fail "there is no build for $(uname -m)" ;;
  esac

  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  trap 'exit 130' INT TERM
  fetch SHA256SUMS
  fetch "$name.tar.gz"
  (cd "$work" && $checksum "$name.tar.gz" | grep -qxFf - SHA256SUMS) || fail "$name.tar.gz is damaged: its checksum differs"
  tar -xzf "$work/$name.tar.gz" -C "$work"

  mkdir -p "$prefix/bin"
  cp -R "$work/$name/share" "$prefix"
  # A rename replaces even a Ferz that is running, and only with one that runs here.
  cp "$work/$name/ferz" "$prefix/bin/.ferz-new"
  "$prefix/bin/.ferz-new" --version >/dev/null || { rm "$prefix/bin/.ferz-new" && fail "this build does not run here"; }
  mv -f "$prefix/bin/.ferz-new" "$prefix/bin/ferz"

  echo "Ferz @VERSION@ is at $prefix/bin/ferz. Give that to your GUI, or run: ferz serve"
  case :$PATH: in
    *:"$prefix/bin":*) ;;
    *) echo "To run it by name, add $prefix/bin to your PATH." ;;
  esac
}

main
