# Compiles translations/*.ts into a layer, as :/translations/*.qm.
function(quad_embed_translations name)
    find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/lib/qt6/bin REQUIRED)
    set(folder ${PROJECT_BINARY_DIR}/translations)
    file(MAKE_DIRECTORY ${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    foreach(source ${sources})
        get_filename_component(stem ${source} NAME_WE)
        add_custom_command(OUTPUT ${folder}/${stem}.qm DEPENDS ${source} VERBATIM
                           COMMAND ${LRELEASE} -silent ${source} -qm ${folder}/${stem}.qm)
        list(APPEND compiled ${folder}/${stem}.qm)
    endforeach()
    qt_add_resources(quad_${name} translations PREFIX /translations BASE ${folder} FILES ${compiled})
endfunction()
