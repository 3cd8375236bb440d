# An editor exports only a prebuilt player that can read what it writes: one of its own release and project format.
set(schema ${PROJECT_SOURCE_DIR}/docs/project.schema.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schema})
file(SHA256 ${schema} digest)
string(SUBSTRING ${digest} 0 12 digest)
file(CONFIGURE OUTPUT player-version.txt CONTENT "${PROJECT_VERSION} ${digest}\n")
qt_add_resources(quad_publish player_version PREFIX / BASE ${PROJECT_BINARY_DIR} FILES ${PROJECT_BINARY_DIR}/player-version.txt)

# Programs built on Linux find the player that `./run windows` makes in this checkout, whichever was built first.
if(NOT WIN32)
    set(windows_player ${PROJECT_SOURCE_DIR}/build-windows/bin/players/windows)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/quadrangle/players)
    file(CREATE_LINK ${windows_player} ${PROJECT_BINARY_DIR}/lib/quadrangle/players/windows SYMBOLIC)
endif()
