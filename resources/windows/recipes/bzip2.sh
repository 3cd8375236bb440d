# bzip2, for .osm.bz2 files.
use_source bzip2
"$mingw_gcc" -O1 -w -c "$source"/{blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
"$mingw-ar" rcs "$prefix/lib/libbz2.a" ./*.o
install -m 644 "$source/bzlib.h" "$prefix/include"
