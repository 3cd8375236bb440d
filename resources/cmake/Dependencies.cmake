find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets 3DCore 3DRender Pdf Multimedia Network Sql Test)
# What later versions offer in place of a deprecated function, Qt 6.4 does not have.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
# Linked statically, the player has only Draco's decoder.
set(DRACO_TARGET draco::draco)
if(TARGET draco::draco_static)
    set(DRACO_TARGET draco::draco_static)
endif()
find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(meshoptimizer REQUIRED)

# Debian's Recast comes without a CMake package.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
foreach(part Recast Detour DetourCrowd)
    find_library(${part}_LIBRARY ${part} REQUIRED)
    add_library(Recast::${part} UNKNOWN IMPORTED)
    set_target_properties(Recast::${part} PROPERTIES IMPORTED_LOCATION ${${part}_LIBRARY}
                                                     INTERFACE_INCLUDE_DIRECTORIES ${RECAST_INCLUDE_DIR})
endforeach()

# libosmium is all headers.
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/osm.hpp REQUIRED)
add_library(Osmium::Osmium INTERFACE IMPORTED)
target_include_directories(Osmium::Osmium INTERFACE ${OSMIUM_INCLUDE_DIR})
target_link_libraries(Osmium::Osmium INTERFACE BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB)

find_library(QPDF_LIBRARY qpdf REQUIRED)
add_library(QPdf::QPdf INTERFACE IMPORTED)
target_link_libraries(QPdf::QPdf INTERFACE ${QPDF_LIBRARY})
target_compile_definitions(QPdf::QPdf INTERFACE POINTERHOLDER_TRANSITION=4)

find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
find_library(YUV_LIBRARY yuv REQUIRED)
include(${CMAKE_CURRENT_LIST_DIR}/FFmpeg.cmake)

# On Windows these are static, and do not name what they need in turn.
if(WIN32)
    target_compile_definitions(Osmium::Osmium INTERFACE XML_STATIC)
    target_link_libraries(Osmium::Osmium INTERFACE ws2_32)
    find_library(JPEG_LIBRARY jpeg REQUIRED)
    target_link_libraries(QPdf::QPdf INTERFACE ${JPEG_LIBRARY} ZLIB::ZLIB)
    find_library(MINIZIP_LIBRARY minizip REQUIRED)
    target_link_libraries(LibArchive::LibArchive INTERFACE ZLIB::ZLIB)
    list(APPEND XLSXWRITER_LIBRARY ${MINIZIP_LIBRARY} ZLIB::ZLIB)
endif()
