find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg 3DCore 3DRender Pdf Multimedia Network Sql Test)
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
find_library(MEDIAINFO_LIBRARY mediainfo REQUIRED)
find_library(YUV_LIBRARY yuv REQUIRED)
