# libjpeg-turbo, which qpdf cannot be built without.
use_source libjpeg-turbo
cmake_install "$source" -DENABLE_SHARED=OFF -DWITH_{SIMD,TURBOJPEG,ARITH_ENC}=OFF -DCMAKE_INSTALL_LIBDIR:PATH="$prefix/lib"
rm -f "$prefix"/bin/{cjpeg,djpeg,jpegtran,rdjpgcom,wrjpgcom}.exe
