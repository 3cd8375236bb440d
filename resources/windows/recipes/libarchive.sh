# libarchive, for zip and tar.gz. Its CMake checks crash CMake 3.25, so its configure script is used.
use_source libarchive
"$source/configure" --host="$mingw" --prefix="$prefix" CC="$mingw_gcc" CFLAGS='-O1 -ffunction-sections' \
    --disable-{maintainer-mode,dependency-tracking,shared,bsdtar,bsdcat,bsdcpio,acl,xattr,posix-regex-lib} \
    --without-{bz2lib,libb2,iconv,lz4,zstd,lzma,openssl,cng,xml2,expat}
make -j "$jobs" ACLOCAL=: AUTOMAKE=: AUTOCONF=: AUTOHEADER=: install-libLTLIBRARIES install-includeHEADERS
