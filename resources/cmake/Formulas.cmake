# Formulas are drawn by MathJax, which runs in Duktape. Both are built into the programs.
find_path(DUKTAPE_SOURCE duktape.c PATHS /usr/share/duktape NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(formulas ${PROJECT_SOURCE_DIR}/resources/formulas)
add_library(duktape STATIC ${formulas}/Duktape.c)
target_include_directories(duktape SYSTEM PUBLIC ${DUKTAPE_SOURCE})
target_compile_options(duktape PRIVATE -w -O2)
set_target_properties(duktape PROPERTIES UNITY_BUILD OFF AUTOMOC OFF EXPORT_COMPILE_COMMANDS OFF)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${formulas}/bundle ${formulas}/packages.txt
                                                               ${formulas}/typeset.js ${formulas}/units.js)
execute_process(COMMAND ${formulas}/bundle OUTPUT_VARIABLE bundled OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
foreach(name formulas.js notice.txt)
    configure_file(${bundled}/${name} ${PROJECT_BINARY_DIR}/formulas/${name} COPYONLY)
endforeach()
