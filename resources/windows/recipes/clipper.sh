# Clipper, which cuts the outlines of a map. It is one source file.
use_source libpolyclipping
cmake_install recipe -DSOURCE="$source"
