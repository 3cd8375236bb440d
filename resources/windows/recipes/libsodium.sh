# libsodium, for signatures and encrypted profiles.
use_source libsodium
[ -f "$source/configure" ] || autoreconf --install "$source"
"$source/configure" --host="$mingw" --prefix="$prefix" CC="$mingw_gcc" CFLAGS='-O2 -ffunction-sections' \
    --disable-{dependency-tracking,shared,ssp,pie}
make -j "$jobs" -C src install
