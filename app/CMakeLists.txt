file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(quadrangle ${cli_sources})
target_link_libraries(quadrangle PRIVATE quad_generate quad_sim quad_grades)
target_precompile_headers(quadrangle REUSE_FROM pch_core)
if(QUADRANGLE_FUZZ)
    # Clang does not define __SANITIZE_ADDRESS__.
    target_compile_definitions(quadrangle PRIVATE QUADRANGLE_FUZZ)
endif()

add_executable(quadrangle-player WIN32 PlayerMain.cpp)
target_link_libraries(quadrangle-player PRIVATE quad_player)
target_precompile_headers(quadrangle-player REUSE_FROM pch_widgets)
# Every export holds a copy, within a limit of 130 MB.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(quadrangle-player PRIVATE $<$<CONFIG:Release>:-s LINKER:--gc-sections>)
endif()

add_executable(quadrangle-editor WIN32 EditorMain.cpp)
target_link_libraries(quadrangle-editor PRIVATE quad_ui)
target_precompile_headers(quadrangle-editor REUSE_FROM pch_widgets)
# The editor converts models through the command line, and exports the player.
add_dependencies(quadrangle-editor quadrangle quadrangle-player)

quad_windows_program(quadrangle "Quadrangle")
quad_windows_program(quadrangle-player "Quadrangle Player")
quad_windows_program(quadrangle-editor "Quadrangle Editor")
if(WIN32)
    add_subdirectory(windows)
endif()
