set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)

# Most of the time of a source goes into templates that its neighbours use too, so they are compiled in batches.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

# For code that only waits for the user or for a test, where -O2 costs build time and gains nothing.
function(quad_optimise_lightly)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O0")
        return()
    endif()
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
    endforeach()
endfunction()

# For the inner loops of baking and searching. None of these changes a result.
function(quad_optimise_fully)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-fvect-cost-model=dynamic -funswitch-loops -fno-trapping-math
                               -fno-semantic-interposition>)
    endforeach()
endfunction()

option(QUADRANGLE_WERROR "Treat compiler warnings as errors" OFF)
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${QUADRANGLE_WERROR}>:/WX>)
else()
    # Designated initialisers leave members at their defaults on purpose. Fused multiply-add is off so that a
    # navmesh has the same bytes on every processor.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno
                        $<$<BOOL:${QUADRANGLE_WERROR}>:-Werror>)
endif()
add_compile_definitions(QUADRANGLE_VERSION="${PROJECT_VERSION}")

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # So that the linker can leave out what the player never calls.
    add_compile_options(-ffunction-sections -fdata-sections)
    add_link_options(LINKER:--as-needed)
    find_program(MOLD mold)
    if(MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()
