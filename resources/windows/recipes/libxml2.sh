# libxml2, for the HTML in question banks. It can open neither the network nor compressed files.
use_source libxml2
cmake_install "$source" -DBUILD_SHARED_LIBS=OFF \
    -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,FTP,HTTP,ICONV,LZMA,MODULES,PROGRAMS,PYTHON,SCHEMAS,SCHEMATRON,TESTS,ZLIB}=OFF
