#!/usr/bin/env bash
# run_script_test.sh CMAKE NINJA: tests ./run on systems that lack something. It runs on a tiny project with the real
# CMake, and its PATH holds only a few tools and mocks, so the real apt and sudo are out of reach.
set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cmake=$1
ninja=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# mock NAME: standard input becomes the body of that program.
mock() {
    { echo '#!/bin/sh' && cat; } >"bin/$1"
    chmod +x "bin/$1"
}

# begin TITLE: a user with sudo and none of the packages, whose apt lacks qt6-svg-dev, and who has Qt in own-qt/.
begin() {
    echo "$1"
    cd "$(mktemp -d "$scratch/XXXXXX")"
    mkdir bin cmake own-qt
    cp "$source_dir/run" "$source_dir/CMakePresets.json" "$source_dir/environment.yml" .
    cp "$source_dir/cmake/install-packages" cmake
    touch own-qt/MockQtConfig.cmake apt.log
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(Mock NONE)
find_package(MockQt CONFIG REQUIRED)
file(COPY gridworld-cli DESTINATION bin)
add_custom_target(programs)
END
    mock gridworld-cli <<<'echo "ran $*"'
    mv bin/gridworld-cli .

    for tool in bash cat dirname env rm sh touch uname; do
        ln -s "$(command -v "$tool")" bin
    done
    mock cmake <<<"exec '$cmake' \"\$@\""
    mock ninja <<<"exec '$ninja' \"\$@\""
    mock id <<<'echo 1000'
    mock sudo <<<'exec "$@"'
    mock dpkg-query <<<'exit 1'
    mock apt-get <<'END'
case "$*" in
*qt6-svg-dev*) echo "E: Unable to locate package qt6-svg-dev" >&2; exit 100 ;;
*--simulate*) ;;
*) echo "$*" >>apt.log ;;
esac
END
}

fail() {
    echo "FAILED: $1"
    cat out err
    exit 1
}

# run_with PREFIX: runs ./run with that CMAKE_PREFIX_PATH.
run_with() { PATH=$PWD/bin CMAKE_PREFIX_PATH=$PWD/$1 ./run cli types >out 2>err; }
succeeds_with() {
    run_with "$1" || fail "./run should have succeeded"
    [[ $(<out) == "ran types" ]] || fail "the program's output should stand alone"
}
fails_with() { if run_with "$1"; then fail "./run should have failed"; fi; }
contains() { grep -qF -- "$2" "$1" || fail "$1 should contain: $2"; }

begin "What apt has is installed, the user's Qt is used, and apt isn't asked twice"
succeeds_with own-qt
contains err "doesn't offer: qt6-svg-dev"
contains apt.log "ninja-build"
rm apt.log
succeeds_with own-qt
[[ ! -e apt.log ]] || fail "apt was asked again"

begin "With no Qt anywhere it says what is missing, and the advice works"
fails_with nowhere
contains err "MockQt"
contains err "Qt 6.4 or later"
succeeds_with own-qt

for conda in conda mamba micromamba; do
    begin "With no Qt anywhere it takes one from $conda, once"
    mock "$conda" <<END
echo "\$*" >>conda.log
'$(command -v mkdir)' -p "\$4/bin"
'$(command -v cp)' own-qt/* "\$4"
'$(command -v cp)' bin/cmake "\$4/bin"
END
    succeeds_with nowhere
    contains conda.log "env create --prefix $PWD/build/conda-forge --file environment.yml"
    rm conda.log
    succeeds_with nowhere
    [[ ! -e conda.log ]] || fail "$conda was asked again"
done

begin "With no sudo it goes on"
rm bin/sudo
succeeds_with own-qt
contains err "As root, run: apt-get install g++"

begin "When sudo refuses it goes on"
mock sudo <<<'exit 1'
succeeds_with own-qt

begin "Missing tools are named"
rm bin/sudo bin/cmake bin/ninja
fails_with own-qt
contains err "These programs are missing: cmake ninja."

begin "With no apt it goes on"
rm bin/apt-get
succeeds_with own-qt

begin "When apt has everything, all is installed at once"
mock apt-get <<<'echo "$*" >>apt.log'
succeeds_with own-qt
contains apt.log "install --yes --no-install-recommends g++ cmake ninja-build make git qt6-base-dev qt6-svg-dev"
[[ ! -e build/release/without-packages ]] || fail "later runs should still install what is missing"
