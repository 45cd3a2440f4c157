# Sourced by .ci/targets and .ci/costs: builds for other targets, and runs on a Cortex-M0.

source .ci/tools.sh
export CARGO_TARGET_DIR=$ROOT/target/rust-$RUST_VERSION
M0=thumbv6m-none-eabi
WASM=wasm32-unknown-unknown

# cross_build TARGET ARGUMENT...
# Builds `core` from source, because the big-endian target has no prebuilt one.
cross_build() {
    RUSTC_BOOTSTRAP=1 cargo build --quiet --locked --release -Zbuild-std=core \
        -Zbuild-std-features=compiler-builtins-mem --target "$@"
}

# The same with clippy as the compiler. `cargo clippy` would compile `core` once more for each target.
linted_build() { RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings cross_build "$@"; }

emulate() { LD_LIBRARY_PATH=$QEMU_LIBRARIES timeout 120 "$@"; }

run_cortex_m0() {
    # The MPS2 has a network card, and QEMU warns that nothing is plugged into it.
    emulate qemu-system-arm -M "${BOARD:-microbit}" -display none -monitor none -serial none -nic none \
        -semihosting-config enable=on,target=native -kernel "$@" 2> >(grep -v 'has no peer' >&2)
}
