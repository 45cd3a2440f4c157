# Sourced by every script here.

set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/.."
ROOT=$PWD
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

step() { printf '\n== %s (%d s)\n' "$*" $SECONDS; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# The one line of the README that starts with $1, and has $2 in it if that is given.
readme_line() {
    local lines
    lines=$(grep -e "^$1.*${2:-}" "$ROOT/README.md") || fail "the README has no line '$*'"
    [[ $lines != *$'\n'* ]] || fail "the README has several lines '$*'"
    echo "$lines"
}
