cmake_minimum_required(VERSION 3.25)
project(AssimpForQuadrangle C CXX)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
foreach(option BUILD_SHARED_LIBS ASSIMP_BUILD_TESTS ASSIMP_BUILD_ASSIMP_TOOLS ASSIMP_BUILD_ZLIB ASSIMP_WARNINGS_AS_ERRORS
               ASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT)
    set(${option} OFF CACHE BOOL "")
endforeach()
foreach(format COLLADA FBX OBJ PLY STL)
    set(ASSIMP_BUILD_${format}_IMPORTER ON CACHE BOOL "")
endforeach()
set(ASSIMP_NO_EXPORT ON CACHE BOOL "")

# Debian takes minizip, stb and utf8cpp out of the source.
set(ASSIMP_BUILD_MINIZIP ON)
set(UNZIP_FOUND ON)
set(UNZIP_INCLUDE_DIRS ${CMAKE_INSTALL_PREFIX}/include/minizip)
set(UNZIP_LIBRARIES ${CMAKE_INSTALL_PREFIX}/lib/libminizip.a z)
include_directories(${PROJECT_BINARY_DIR}/headers)

# It holds an older Clipper, which must not be mixed up with the one that cuts maps.
add_compile_definitions(ClipperLib=AssimpClipperLib)

add_subdirectory(${SOURCE} assimp)
foreach(header <algorithm> <map> <memory> <set> <sstream> <string> <unordered_map> <vector>)
    string(REPLACE ">" "$<ANGLE-R>" header ${header})
    target_precompile_headers(assimp PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${header}>")
endforeach()
