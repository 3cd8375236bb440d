find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets 3DCore 3DRender Pdf Multimedia Network Sql Test)
# What later versions offer in place of a deprecated function, Qt 6.4 does not have.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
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

find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)
find_library(YUV_LIBRARY yuv REQUIRED)
include(${CMAKE_CURRENT_LIST_DIR}/FFmpeg.cmake)

# On Windows these are static, and do not name what they need in turn.
if(WIN32)
    find_package(ZLIB REQUIRED)
    find_library(MINIZIP_LIBRARY minizip REQUIRED)
    target_link_libraries(LibArchive::LibArchive INTERFACE ZLIB::ZLIB)
    list(APPEND XLSXWRITER_LIBRARY ${MINIZIP_LIBRARY} ZLIB::ZLIB)
endif()
