# PDFium without JavaScript, XFA forms or Skia, and with the FreeType that Chromium pairs it with.
set(pdfium ${chromium}/third_party/pdfium)
set(bundled ${pdfium}/third_party)
set(freetype ${chromium}/third_party/freetype/src)
set(abseil ${chromium}/third_party/abseil-cpp)

file(GLOB_RECURSE own RELATIVE ${pdfium} ${pdfium}/constants/*.cpp ${pdfium}/core/*.cpp ${pdfium}/fpdfsdk/*.cpp)
list(FILTER own EXCLUDE REGEX "test(_base|_with_page_module)?\\.cpp$")
list(FILTER own EXCLUDE REGEX "/(android|apple|linux|skia)/|_posix\\.cpp$")
# What only XFA uses.
list(FILTER own EXCLUDE REGEX "/(fpdfxfa|css|bmp|gif|png|tiff)/|/(.*progressive_decoder|cfx_memorystream|.*unicodeencodingex)\\.cpp$")
list(TRANSFORM own PREPEND ${pdfium}/)
file(GLOB without_javascript ${pdfium}/fxjs/*stub.cpp ${pdfium}/fxjs/ijs_runtime.cpp)

file(GLOB helpers ${bundled}/agg23/*.cpp ${bundled}/skia_shared/*.cpp ${bundled}/base/*/*.cc
     ${bundled}/base/allocator/partition_allocator/*.cc ${bundled}/lcms/src/*.c ${bundled}/libopenjpeg20/*.c
     ${bundled}/libopenjpeg20/*.cc)
list(FILTER helpers EXCLUDE REGEX "(t1_generate_luts|opj_clock)\\.c$")

set(fonts base/ftbase base/ftbitmap base/ftdebug base/ftfstype base/ftglyph base/ftinit base/ftmm base/ftsystem cff/cff
    cid/type1cid psaux/psaux pshinter/pshinter psnames/psmodule raster/raster sfnt/sfnt smooth/smooth truetype/truetype
    type1/type1)
list(TRANSFORM fonts REPLACE ".+" "${freetype}/src/\\0.c")
set_source_files_properties(${fonts} PROPERTIES COMPILE_DEFINITIONS FT2_BUILD_LIBRARY)

add_library(pdfium STATIC ${own} ${without_javascript} ${helpers} ${fonts} ${abseil}/absl/types/bad_optional_access.cc)
target_include_directories(pdfium PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/icu ${pdfium} ${chromium} ${abseil}
                           ${bundled}/freetype/include ${freetype}/include ${JPEG_HEADERS} ${JPEG_HEADERS}/..)
target_compile_definitions(pdfium PRIVATE UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN OPJ_STATIC
    USE_SYSTEM_ICUUC USE_SYSTEM_LIBJPEG USE_SYSTEM_ZLIB
    FT_CONFIG_MODULES_H="freetype-custom-config/ftmodule.h" FT_CONFIG_OPTIONS_H="freetype-custom-config/ftoption.h")
target_compile_options(pdfium PRIVATE -fno-strict-aliasing)
target_precompile_headers(pdfium PRIVATE $<$<COMPILE_LANGUAGE:CXX>:${PROJECT_SOURCE_DIR}/Precompiled.h>)
target_link_libraries(pdfium PRIVATE ${JPEG_LIBRARY} z gdi32)
file(CONFIGURE OUTPUT icu/unicode/uchar.h CONTENT "#include \"Characters.h\"\n")
