# Each *Test.cpp holds one class of the same name, and is one CTest test. They share two programs, to link quickly.
add_library(test_support STATIC support/Fixtures.cpp support/Worlds.cpp support/RandomEdits.cpp support/Test.cpp)
target_sources(test_support PRIVATE support/WebServer.cpp support/FailingCalls.cpp support/DetourMesh.cpp)
set_source_files_properties(support/FailingCalls.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # SQLite is loaded later, and must find these too.
    target_link_options(test_support INTERFACE LINKER:--export-dynamic-symbol=pwrite64,--export-dynamic-symbol=fcntl64)
endif()
target_link_libraries(test_support PUBLIC Qt6::Network Recast::Detour)
target_link_libraries(test_support PUBLIC quad_generate quad_tools quad_grades Qt6::Test)
target_precompile_headers(test_support REUSE_FROM pch_core)

set(test_environment "QUADRANGLE_SOURCE=${PROJECT_SOURCE_DIR}"
    "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/leaks.txt'"
    "TSAN_OPTIONS=history_size=7:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/races.txt'")

if(NOT WIN32)
    find_program(XVFB Xvfb)
endif()

function(quad_tests program main pch)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/ui/(Driver|Monkey)\\.cpp$")
    add_executable(${program} ${main} ${sources} sanitizers/QtLocks.cpp)
    target_link_libraries(${program} PRIVATE test_support)
    target_precompile_headers(${program} REUSE_FROM ${pch})
    # Or moc would miss a test that is added to an existing build folder.
    set_target_properties(${program} PROPERTIES AUTOGEN_TARGET_DEPENDS "${sources}")
    add_dependencies(${program} quadrangle quadrangle-player quadrangle-editor)
    quad_windows_program(${program} "Quadrangle's tests")
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        set(wrappers)
        if(pch STREQUAL pch_widgets AND XVFB)
            list(APPEND wrappers ${CMAKE_CURRENT_SOURCE_DIR}/support/with-own-display)
        endif()
        if(name STREQUAL SoundTest AND NOT WIN32)
            list(APPEND wrappers ${CMAKE_CURRENT_SOURCE_DIR}/support/with-null-sink)
        endif()
        if(wrappers)
            add_test(NAME ${name} COMMAND ${wrappers} $<TARGET_FILE:${program}> ${name})
        else()
            add_test(NAME ${name} COMMAND ${program} ${name})
        endif()
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${test_environment}")
        if(pch STREQUAL pch_widgets)
            # These take longest, so they start first.
            set_tests_properties(${name} PROPERTIES COST 1000)
        endif()
        if(pch STREQUAL pch_widgets AND NOT XVFB)
            # On one display, windows would take the focus from one another.
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()

quad_tests(core-tests support/CoreMain.cpp pch_core platform model richtext assets nav bake wayfinding sim learning document tools import publish grades)

target_link_libraries(core-tests PRIVATE fuzz_targets)
set_tests_properties(BakerTest JobsTest PROPERTIES LABELS threads)

# An object library, so that it is linted even where libFuzzer is not at hand.
add_library(fuzz_main OBJECT fuzz/FuzzMain.cpp)
add_library(fuzz_targets STATIC fuzz/Targets.cpp)
target_link_libraries(fuzz_targets PUBLIC quad_generate quad_grades)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)
target_precompile_headers(fuzz_targets REUSE_FROM pch_core)
if(QUADRANGLE_FUZZ)
    add_executable(quadrangle-fuzz)
    target_link_libraries(quadrangle-fuzz PRIVATE fuzz_main -fsanitize=fuzzer)
endif()

add_library(ui_driver STATIC ui/Driver.cpp ui/Monkey.cpp)
target_link_libraries(ui_driver PUBLIC test_support quad_ui)
target_precompile_headers(ui_driver REUSE_FROM pch_widgets)

if(WIN32)
    set(system_tests windows)
    target_link_libraries(ui_driver PUBLIC crypt32)
endif()
quad_tests(gui-tests support/GuiMain.cpp pch_widgets render media player ui ${system_tests})
target_link_libraries(gui-tests PRIVATE ui_driver)

quad_optimise_lightly(core-tests gui-tests ui_driver)

# These define the names of windows.h, which the sources beside them use for other things.
set_source_files_properties(platform/FileSystemTest.cpp windows/WindowsPlayerTest.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(quadrangle-bench ${bench_sources})
target_link_libraries(quadrangle-bench PRIVATE ui_driver fuzz_targets assimp::assimp Recast::Recast Recast::DetourCrowd)
target_precompile_headers(quadrangle-bench REUSE_FROM pch_widgets)
add_dependencies(quadrangle-bench quadrangle)
