cmake_minimum_required(VERSION 3.25)
project(XlsxWriter C)

set(minizip ${SOURCE}/third_party/minizip)
add_library(minizip STATIC ${minizip}/ioapi.c ${minizip}/iowin32.c ${minizip}/unzip.c ${minizip}/zip.c)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT)

file(GLOB sources ${SOURCE}/src/*.c ${SOURCE}/third_party/tmpfileplus/*.c)
add_library(xlsxwriter STATIC ${sources})
target_include_directories(xlsxwriter PRIVATE ${SOURCE}/include)
target_compile_definitions(xlsxwriter PRIVATE USE_NO_MD5)

install(TARGETS minizip xlsxwriter)
install(DIRECTORY ${SOURCE}/include/ TYPE INCLUDE)
install(FILES ${minizip}/ioapi.h ${minizip}/unzip.h DESTINATION include/minizip)
