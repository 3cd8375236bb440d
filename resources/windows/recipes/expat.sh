# Expat, with which libosmium reads XML.
use_source expat
cmake_install "$source/expat" -DEXPAT_SHARED_LIBS=OFF -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
