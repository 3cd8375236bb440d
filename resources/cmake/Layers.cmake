# Two precompiled headers serve every target: one without Qt Widgets and one with.
set(core_headers <QByteArray> <QColor> <QCoreApplication> <QDir> <QFile> <QFileInfo> <QHash> <QImage> <QJsonArray>
    <QJsonDocument> <QJsonObject> <QList> <QMatrix4x4> <QObject> <QQuaternion> <QSet> <QString> <QVector2D> <QVector3D>
    <algorithm> <array> <atomic> <cmath> <functional> <map> <memory> <mutex> <numeric> <optional> <random> <span>
    <thread> <unordered_map> <variant> <vector>)
set(widget_headers ${core_headers} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QElapsedTimer> <QKeyEvent>
    <QLabel> <QPainter> <QPushButton> <QTimer> <QWidget>)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch.cpp CONTENT "")
add_library(pch_core OBJECT ${PROJECT_BINARY_DIR}/pch.cpp)
target_link_libraries(pch_core PRIVATE Qt6::Gui)
target_precompile_headers(pch_core PRIVATE ${core_headers})
add_library(pch_widgets OBJECT ${PROJECT_BINARY_DIR}/pch.cpp)
target_link_libraries(pch_widgets PRIVATE Qt6::Widgets)
target_precompile_headers(pch_widgets PRIVATE ${widget_headers})

# Programs must be compiled with the same -fPIC as the precompiled headers, not -fPIE.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

set(other_system windows)
if(WIN32)
    set(other_system posix)
endif()

function(quad_layer folder)
    cmake_parse_arguments(ARG "WIDGETS" "" "USES;LINKS;PRIVATE" ${ARGN})
    get_filename_component(name ${folder} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/runtime/platform/${other_system}/[^/]*$")
    add_library(quad_${name} STATIC ${sources} ${PROJECT_BINARY_DIR}/pch.cpp)
    target_include_directories(quad_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(quad_${name} PUBLIC ${ARG_LINKS} PRIVATE ${ARG_PRIVATE})
    if(ARG_WIDGETS)
        target_link_libraries(quad_${name} PUBLIC Qt6::Widgets)
        target_precompile_headers(quad_${name} REUSE_FROM pch_widgets)
    else()
        target_precompile_headers(quad_${name} REUSE_FROM pch_core)
    endif()

    set(allowed ${folder})
    foreach(used ${ARG_USES})
        target_link_libraries(quad_${name} PUBLIC quad_${used})
        get_target_property(inherited quad_${used} QUAD_ALLOWED)
        list(APPEND allowed ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(quad_${name} PROPERTIES QUAD_ALLOWED "${allowed}")
    list(JOIN allowed "," rule)
    set_property(GLOBAL APPEND PROPERTY QUAD_RULES ${rule})
endfunction()

function(quad_check_layers)
    get_property(rules GLOBAL PROPERTY QUAD_RULES)
    list(JOIN rules ":" rules)
    add_custom_target(check_layers ALL VERBATIM COMMENT "Checking includes against the layers"
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DRULES=${rules}
                -P ${PROJECT_SOURCE_DIR}/resources/cmake/CheckLayers.cmake)
endfunction()

# Compiles the files under `base` that match the patterns into a layer, as Qt resources.
function(quad_embed name base)
    get_filename_component(base ${base} ABSOLUTE)
    list(TRANSFORM ARGN PREPEND ${base}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(quad_${name} ${name} PREFIX / BASE ${base} FILES ${files})
endfunction()
