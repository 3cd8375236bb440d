# protozero, with which libosmium reads .pbf files. It is all headers.
use_source protozero
cp -r "$source/include/protozero" "$prefix/include"
