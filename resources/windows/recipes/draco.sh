# Draco's mesh codec.
use_source draco
cmake_install recipe -DSOURCE="$source"
