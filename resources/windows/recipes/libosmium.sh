# libosmium, which is all headers.
use_source libosmium
cp -r "$source/include/osmium" "$prefix/include"
