# qpdf, which repairs PDFs that Qt would show wrongly. Only its library is built, with its own encryption code.
use_source qpdf
# Its checks link with this library under a name in another case.
ln -sf "/usr/$mingw/lib/libadvapi32.a" libAdvapi32.a
LDFLAGS=-L$PWD PKG_CONFIG_LIBDIR=$PWD/none cmake -G Ninja -S "$source" -B . --toolchain "$cache/toolchain.cmake" -Wno-dev -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG -w' -DBUILD_SHARED_LIBS=OFF -DUSE_IMPLICIT_CRYPTO=OFF \
    -DREQUIRE_CRYPTO_NATIVE=ON -DINSTALL_MANUAL=OFF
cmake --build . --parallel "$jobs" --target libqpdf
install -m 644 libqpdf/libqpdf.a "$prefix/lib"
cp -r "$source/include/qpdf" "$prefix/include"
