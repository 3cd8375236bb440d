# Qt builds these with Chromium's GN, which cannot make them for MinGW.
cmake_minimum_required(VERSION 3.25)
project(QtPdf C CXX)
set(CMAKE_CXX_STANDARD 17)
find_package(Qt6 REQUIRED COMPONENTS Core Gui Network)

set(chromium ${SOURCE}/src/3rdparty/chromium)
include(Pdfium.cmake)

# Qt's own build would make these headers, such as <QPdfDocument>, from the names of the classes.
set(headers ${PROJECT_BINARY_DIR}/include/QtPdf)
file(GLOB public ${SOURCE}/src/pdf/*.h)
list(FILTER public EXCLUDE REGEX "_p\\.h$")
file(COPY ${public} DESTINATION ${headers})
foreach(class BookmarkModel Document DocumentRenderOptions Link PageNavigator PageRenderer SearchModel Selection)
    string(TOLOWER qpdf${class}.h header)
    file(CONFIGURE OUTPUT ${headers}/QPdf${class} CONTENT "#include \"${header}\"\n")
endforeach()

file(GLOB sources ${SOURCE}/src/pdf/*.cpp ${SOURCE}/src/pdf/*.h)
add_library(Pdf SHARED ${sources} Characters.cpp)
set_target_properties(Pdf PROPERTIES AUTOMOC ON PREFIX "" OUTPUT_NAME Qt6Pdf)
target_compile_definitions(Pdf PRIVATE QT_BUILD_PDF_LIB NOMINMAX)
target_include_directories(Pdf PRIVATE ${PROJECT_BINARY_DIR}/include ${chromium}
                           INTERFACE $<INSTALL_INTERFACE:include> $<INSTALL_INTERFACE:include/QtPdf>)
target_precompile_headers(Pdf PRIVATE <QtCore> <QImage>)
target_link_libraries(Pdf PUBLIC Qt6::Gui PRIVATE pdfium Qt6::CorePrivate Qt6::Network)

install(TARGETS Pdf EXPORT Qt6PdfConfig)
install(EXPORT Qt6PdfConfig NAMESPACE Qt6:: DESTINATION lib/cmake/Qt6Pdf)
install(DIRECTORY ${headers} TYPE INCLUDE)
file(CONFIGURE OUTPUT Qt6PdfConfigVersion.cmake CONTENT "set(PACKAGE_VERSION ${Qt6_VERSION})\nset(PACKAGE_VERSION_COMPATIBLE ON)\n")
install(FILES ${PROJECT_BINARY_DIR}/Qt6PdfConfigVersion.cmake DESTINATION lib/cmake/Qt6Pdf)
