# Sourced by .ci/cross.sh: puts Rust 1.85, QEMU and node on PATH, installing what is missing.

RUST_VERSION=1.85.0
TOOLS=${SLIDING_PUZZLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sliding-puzzle-lut}
mkdir -p "$TOOLS"

have() { command -v "$1" >/dev/null; }

# Installs into $TOOLS/NAME once. A half-finished install has no stamp, and is redone.
install_once() {
    local prefix=$TOOLS/$1
    shift
    if [ ! -e "$prefix/.installed" ]; then
        rm -rf "$prefix"
        "$@" "$prefix"
        touch "$prefix/.installed"
    fi
}

from_conda() { micromamba create --quiet --yes --channel conda-forge "$@"; }

# Unpacks rather than installs: that needs no root, and cannot displace the system's packages.
from_debian() (
    local prefix=${*: -1} packages=("${@:1:$#-1}") needed
    mkdir -p "$prefix/apt/lists/partial"
    cd "$prefix/apt"
    local apt=(apt-get -qq -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD"
        -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    needed=$("${apt[@]}" --simulate --reinstall --no-install-recommends install "${packages[@]}")
    awk '/^Inst/ { print $2 }' <<<"$needed" | xargs "${apt[@]}" download
    for deb in *.deb; do dpkg --extract "$deb" "$prefix"; done
    rm -rf "$prefix/apt"
)

if have micromamba; then
    install_once "rust-$RUST_VERSION" from_conda "rust=$RUST_VERSION" "rust-src=$RUST_VERSION" --prefix
    PATH=$TOOLS/rust-$RUST_VERSION/bin:$PATH
elif have rustup; then
    rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy,llvm-tools,rust-src
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
else
    fail "Rust $RUST_VERSION needs micromamba or rustup"
fi
[[ $(rustc --version) == "rustc $RUST_VERSION "* ]] || fail "rustc is not $RUST_VERSION"
LLVM_TOOLS=$(dirname "$(rustc --print target-libdir)")/bin

# Only the emulators see the libraries unpacked with them.
QEMU_LIBRARIES=
if ! have qemu-system-arm || ! have qemu-aarch64_be; then
    have apt-get || fail "install qemu-system-arm and qemu-aarch64_be"
    install_once qemu from_debian qemu-system-arm qemu-user
    PATH=$TOOLS/qemu/usr/bin:$PATH
    QEMU_LIBRARIES=$TOOLS/qemu/usr/lib/$(uname -m)-linux-gnu:$TOOLS/qemu/lib/$(uname -m)-linux-gnu
fi

if ! have node; then
    have micromamba || fail "install node"
    install_once node from_conda nodejs --prefix
    PATH=$PATH:$TOOLS/node/bin
fi
