# The compiler, the build tools and Qt, for systems whose own are too old. ./run uses this file by itself.
name: gridworld
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binutils
  - cmake >=3.22
  - giflib
  - gxx >=12
  - libgl-devel
  - libzip
  - ninja
  - qt6-main >=6.4
