# Builds for 64-bit Windows with Debian's MinGW-w64 headers and C++ library. Clang compiles and lld links, because
# they take much less time over Qt than GCC and GNU ld do. It is used from a copy in the cache, beside the libraries.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(QUADRANGLE_WINDOWS_PREFIX ${CMAKE_CURRENT_LIST_DIR}/prefix)
set(mingw x86_64-w64-mingw32)
set(MINGW_ROOT /usr/${mingw})
set(MINGW_GCC_ROOT /usr/lib/gcc/${mingw}/12-posix)

set(CMAKE_C_COMPILER clang-14)
set(CMAKE_CXX_COMPILER clang++-14)
set(CMAKE_C_COMPILER_TARGET ${mingw})
set(CMAKE_CXX_COMPILER_TARGET ${mingw})
set(CMAKE_RC_COMPILER ${mingw}-windres)
set(CMAKE_AR /usr/bin/llvm-ar-14 CACHE FILEPATH "")
set(CMAKE_RANLIB /usr/bin/llvm-ranlib-14 CACHE FILEPATH "")
set(CMAKE_STRIP /usr/bin/llvm-strip-14 CACHE FILEPATH "")

# Left to itself, Clang misses Debian's libstdc++ for Windows and reads /usr/include.
set(c_flags "-nostdlibinc -idirafter ${MINGW_ROOT}/include -ffunction-sections")
set(cxx_headers ${MINGW_GCC_ROOT}/include/c++)
set(CMAKE_C_FLAGS_INIT "${c_flags}")
set(CMAKE_CXX_FLAGS_INIT "-isystem ${cxx_headers} -isystem ${cxx_headers}/${mingw} -isystem ${cxx_headers}/backward ${c_flags}")
set(libraries "-L${MINGW_GCC_ROOT} -pthread \"${QUADRANGLE_WINDOWS_PREFIX}/lib/libcall-once.a\"")
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-fuse-ld=lld ${libraries} -Wl,--gc-sections,--no-insert-timestamp")
endforeach()

set(CMAKE_FIND_ROOT_PATH ${QUADRANGLE_WINDOWS_PREFIX} ${MINGW_ROOT})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_PREFIX_PATH ${QUADRANGLE_WINDOWS_PREFIX})

# moc, rcc and the other tools come from this machine's Qt, which has the same version.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_qt_core LIST_DIRECTORIES true /usr/lib/*/cmake/Qt6CoreTools)
get_filename_component(host_qt_packages "${host_qt_core}" DIRECTORY)
set(QT_HOST_PATH_CMAKE_DIR ${host_qt_packages} CACHE PATH "")
