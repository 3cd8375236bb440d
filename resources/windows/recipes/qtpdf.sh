# Qt PDF and PDFium, taken out of Qt WebEngine's source.
chromium=src/3rdparty/chromium
use_source qt6-webengine src/pdf $chromium/third_party/{pdfium,abseil-cpp,freetype} $chromium/build/{build_config,buildflag}.h
cmake_install recipe -DSOURCE="$source" -DJPEG_HEADERS="$cache/src/qt6-base/src/3rdparty/libjpeg/src" \
    -DJPEG_LIBRARY="$cache/build/qtbase/lib/libQt6BundledLibjpeg.a"
cat "$source/$chromium/third_party"/{pdfium/LICENSE,freetype/src/docs/FTL.TXT} >"$prefix/share/licences/pdfium.txt"
