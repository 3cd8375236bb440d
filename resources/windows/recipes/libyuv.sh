# libyuv, which turns video frames into pictures.
use_source libyuv
cmake_install recipe -DSOURCE="$source" -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG -w'
