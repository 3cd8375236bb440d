find_program(RSVG_CONVERT rsvg-convert REQUIRED)

# Draws resources/icons/*.svg into a layer, as :/icons/*.png. 192 pixels divide evenly into every size that is shown.
function(quad_embed_icons name)
    set(folder ${PROJECT_BINARY_DIR}/icons)
    file(MAKE_DIRECTORY ${folder})
    file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
    foreach(drawing ${drawings})
        get_filename_component(stem ${drawing} NAME_WE)
        add_custom_command(OUTPUT ${folder}/${stem}.png DEPENDS ${drawing} VERBATIM
                           COMMAND ${RSVG_CONVERT} -w 192 -h 192 -o ${folder}/${stem}.png ${drawing})
        list(APPEND pictures ${folder}/${stem}.png)
    endforeach()
    qt_add_resources(quad_${name} icons PREFIX /icons BASE ${folder} FILES ${pictures})
endfunction()
