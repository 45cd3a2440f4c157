# Sourced by the scripts that need a program which the machine may lack.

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
