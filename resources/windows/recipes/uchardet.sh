# uchardet, which guesses the encoding of a text.
use_source uchardet
cmake_install "$source" -DBUILD_BINARY=OFF -DBUILD_SHARED_LIBS=OFF
