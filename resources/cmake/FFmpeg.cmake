# FFmpeg::Formats tells what a video holds. Debian's own FFmpeg is under the GPL and needs 160 MB of other libraries, so
# Linux gets a small one under the LGPL, whose AAC decoder also goes into every exported player.
add_library(FFmpeg::Formats INTERFACE IMPORTED)

if(WIN32)
    find_path(FFMPEG_INCLUDE_DIR libavformat/avformat.h REQUIRED)
    target_include_directories(FFmpeg::Formats INTERFACE ${FFMPEG_INCLUDE_DIR})
    target_link_directories(FFmpeg::Formats INTERFACE ${FFMPEG_INCLUDE_DIR}/../lib)
    target_link_libraries(FFmpeg::Formats INTERFACE avformat avcodec avutil)
    return()
endif()

set(QUADRANGLE_FFMPEG_SOURCE "" CACHE PATH "FFmpeg's unpacked source. By default it is fetched with apt")
set(recipe ${PROJECT_SOURCE_DIR}/resources/ffmpeg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recipe}/build-for-linux ${recipe}/options.txt
             ${recipe}/playing.txt)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    set(ENV{QUADRANGLE_ALL_DECODERS} 1)
endif()
execute_process(COMMAND ${recipe}/build-for-linux ${QUADRANGLE_FFMPEG_SOURCE} OUTPUT_VARIABLE built
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# A copy, so that the build folder does not depend on the cache. The programs look for ../lib/quadrangle.
file(COPY ${built}/include ${built}/lib DESTINATION ${PROJECT_BINARY_DIR}/ffmpeg PATTERN *.so* EXCLUDE)
file(COPY ${built}/player/ DESTINATION ${PROJECT_BINARY_DIR}/lib/quadrangle/ffmpeg)
target_include_directories(FFmpeg::Formats INTERFACE ${PROJECT_BINARY_DIR}/ffmpeg/include)
foreach(part avformat avcodec avutil)
    target_link_libraries(FFmpeg::Formats INTERFACE ${PROJECT_BINARY_DIR}/ffmpeg/lib/lib${part}.a)
    # GStreamer may load the system's FFmpeg into the same process, and must not find ours instead.
    target_link_options(FFmpeg::Formats INTERFACE LINKER:--exclude-libs=lib${part}.a)
endforeach()
if(EXISTS ${PROJECT_BINARY_DIR}/ffmpeg/lib/libswresample.a)
    target_link_libraries(FFmpeg::Formats INTERFACE ${PROJECT_BINARY_DIR}/ffmpeg/lib/libswresample.a
                          ${PROJECT_BINARY_DIR}/ffmpeg/lib/libavutil.a)
    target_link_options(FFmpeg::Formats INTERFACE LINKER:--exclude-libs=libswresample.a)
endif()
