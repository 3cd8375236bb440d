# Recast and Detour.
use_source recastnavigation
cmake_install "$source" -DRECASTNAVIGATION_{DEMO,TESTS,EXAMPLES}=OFF -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG -w'
