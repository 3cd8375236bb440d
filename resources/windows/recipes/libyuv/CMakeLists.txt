# libyuv's own build also makes a DLL and tools, and installs them under names that Windows does not use.
cmake_minimum_required(VERSION 3.25)
project(yuv CXX)
file(GLOB sources ${SOURCE}/source/*.cc)
add_library(yuv STATIC ${sources})
target_include_directories(yuv PRIVATE ${SOURCE}/include)
install(TARGETS yuv)
install(DIRECTORY ${SOURCE}/include/ TYPE INCLUDE)
