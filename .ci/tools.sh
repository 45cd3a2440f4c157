# Sourced by .ci/cross.sh: puts Rust 1.85, QEMU and node on PATH, installing what is missing.

source .ci/install.sh
RUST_VERSION=1.85.0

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
