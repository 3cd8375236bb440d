# Gives a program its icon, manifest and version on Windows. Does nothing elsewhere.
function(quad_windows_program program description)
    if(NOT WIN32)
        return()
    endif()
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    configure_file(${PROJECT_SOURCE_DIR}/app/windows/Program.rc.in ${script} @ONLY)
    set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS
                                "${WINDOWS_ICON};${PROJECT_SOURCE_DIR}/app/windows/Program.manifest")
    target_sources(${program} PRIVATE ${script})
    # The programs have an ordinary main(), and the 8 MB of stack that they have on Linux.
    set_target_properties(${program} PROPERTIES qt_no_entrypoint ON)
    target_link_options(${program} PRIVATE LINKER:--stack,8388608 $<$<CONFIG:Release>:-s>)
endfunction()

if(NOT WIN32)
    return()
endif()

add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN LIBARCHIVE_STATIC SODIUM_STATIC LIBXML_STATIC)

find_program(ICOTOOL icotool REQUIRED)
set(WINDOWS_ICON ${PROJECT_BINARY_DIR}/quadrangle.ico)
set(drawing ${PROJECT_SOURCE_DIR}/resources/desktop/quadrangle.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${drawing})
if(${drawing} IS_NEWER_THAN ${WINDOWS_ICON})
    set(pictures "")
    foreach(side 16 24 32 48 64 256)
        list(APPEND pictures ${PROJECT_BINARY_DIR}/quadrangle-${side}.png)
        execute_process(COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} -o ${PROJECT_BINARY_DIR}/quadrangle-${side}.png
                                ${drawing} COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    list(POP_BACK pictures largest)
    execute_process(COMMAND ${ICOTOOL} --create -o ${WINDOWS_ICON} ${pictures} --raw=${largest} COMMAND_ERROR_IS_FATAL ANY)
endif()
