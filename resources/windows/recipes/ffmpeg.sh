# FFmpeg under the LGPL, with only the decoders that the player promises.
use_source ffmpeg
mapfile -t common < <(grep -hv '^#' "$windows"/recipes/ffmpeg/{options,playing}.txt)
"$source/configure" "${common[@]}" --prefix="$prefix" --target-os=mingw32 --arch=x86_64 --cross-prefix="$mingw-" \
    --cc="$mingw_gcc" --extra-ldflags=-static-libgcc --enable-w32threads --disable-static
make -j "$jobs" install-libs install-headers
rm -f "$prefix"/bin/{av,sw}*.lib
