# Expat, with which libosmium reads XML.
use_source expat
cmake_install "$source/expat" -DEXPAT_{SHARED_LIBS,DTD}=OFF -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
