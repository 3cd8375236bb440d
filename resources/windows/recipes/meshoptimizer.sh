# meshoptimizer.
use_source meshoptimizer
cmake_install "$source" -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG -w'
