# Draco's own build also makes its tools and file readers, and takes several times as long.
cmake_minimum_required(VERSION 3.25)
project(Draco CXX)

set(features "")
foreach(feature POINT_CLOUD_COMPRESSION MESH_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER PREDICTIVE_EDGEBREAKER
                BACKWARDS_COMPATIBILITY ATTRIBUTE_INDICES_DEDUPLICATION ATTRIBUTE_VALUES_DEDUPLICATION)
    string(APPEND features "#define DRACO_${feature}_SUPPORTED\n")
endforeach()
file(CONFIGURE OUTPUT draco/draco_features.h CONTENT "#pragma once\n${features}")

set(sources "")
foreach(folder attributes compression core mesh metadata point_cloud)
    file(GLOB_RECURSE found ${SOURCE}/src/draco/${folder}/*.cc)
    list(APPEND sources ${found})
endforeach()
list(FILTER sources EXCLUDE REGEX "_test(_utils)?\\.cc$")
add_library(draco STATIC ${sources})
set_target_properties(draco PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)
target_include_directories(draco PRIVATE ${SOURCE}/src ${PROJECT_BINARY_DIR} INTERFACE $<INSTALL_INTERFACE:include>)

install(TARGETS draco EXPORT dracoConfig)
install(EXPORT dracoConfig NAMESPACE draco:: DESTINATION lib/cmake/draco)
install(DIRECTORY ${SOURCE}/src/draco ${PROJECT_BINARY_DIR}/draco TYPE INCLUDE FILES_MATCHING PATTERN *.h)
