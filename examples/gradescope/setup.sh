#!/usr/bin/env bash
# Gradescope runs this once, as root, to make its image. Ubuntu 22.04's Qt and compiler are too old for GridWorld, so
# both come from conda-forge.
set -euo pipefail

source=/autograder/source
tools=/opt/gridworld/tools

# Students' code runs in an account without privileges, which must be able to read the tools.
umask 022
chmod +x $source/micromamba
export MAMBA_ROOT_PREFIX=/opt/gridworld/cache MAMBA_EXTRACT_THREADS=1
$source/micromamba create --yes --prefix $tools --file $source/gridworld/environment.yml
rm -rf $MAMBA_ROOT_PREFIX

# With one job, small batches and no link-time optimisation, the build fits in Gradescope's 768 MB.
export PATH=$tools/bin:$PATH CXX=$tools/bin/g++
cmake -S $source/gridworld -B /opt/gridworld/build -G Ninja -DCMAKE_PREFIX_PATH=$tools -DGRIDWORLD_BUILD_TESTS=OFF \
    -DCMAKE_CXX_FLAGS="-O1 -DNDEBUG" -DCMAKE_UNITY_BUILD_BATCH_SIZE=6
cmake --build /opt/gridworld/build --target gridworld-cli --parallel 1

# A fault in the exercise stops the image from being built, and so never reaches a student.
/opt/gridworld/build/bin/gridworld-cli mark $source/exercise
