# libxlsxwriter. It holds a copy of minizip, which assimp uses too.
use_source libxlsxwriter
cmake_install recipe -DSOURCE="$source"
