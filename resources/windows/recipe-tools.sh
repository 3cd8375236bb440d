# What every recipe may use. A recipe runs in its own build folder, and installs into $prefix.
# shellcheck shell=bash
set -euo pipefail
windows=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=$("$windows/cache-folder")
prefix=$cache/prefix
jobs=$(getconf _NPROCESSORS_ONLN)
mingw=x86_64-w64-mingw32
mingw_gcc=$mingw-gcc-posix
# The compilers spend much less time in the kernel with large pages.
export GLIBC_TUNABLES=glibc.malloc.hugetlb=1

# use_source PACKAGE [MEMBER...]: sets $source, and keeps the package's licence for the notices.
use_source() {
    "$windows/unpack-source" "$@"
    source=$cache/src/$1
    install -D -m 644 "$source/debian/copyright" "$prefix/share/licences/$1.txt"
}

# cmake_install FOLDER [OPTION...]
cmake_install() {
    local folder=$1
    shift
    cmake -G Ninja -S "$folder" -B . --toolchain "$cache/toolchain.cmake" -Wno-dev --no-warn-unused-cli \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG -w' -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG -w' "$@"
    cmake --build . --parallel "$jobs" -- -k 0
    cmake --install . --strip
}

# qt_install FOLDER [OPTION...]
qt_install() {
    cp -p "$windows/Precompiled.cmake" .
    cmake_install "$@" -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
        -DBUILD_WITH_PCH=ON -DCMAKE_PROJECT_INCLUDE="$PWD/Precompiled.cmake"
}

# without FEATURE...: the options that turn these features of Qt off.
without() {
    printf -- '-DFEATURE_%s=OFF\n' "$@"
}
