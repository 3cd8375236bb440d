# FFmpeg under the LGPL, with only the decoders that the player promises.
use_source ffmpeg
mapfile -t common < <(grep -v '^#' "$windows/recipes/ffmpeg/options.txt")
"$source/configure" "${common[@]}" --prefix="$prefix" --target-os=mingw32 --arch=x86_64 --cross-prefix="$mingw-" \
    --cc="$mingw_gcc" --extra-ldflags=-static-libgcc --enable-w32threads --disable-static --disable-avfilter \
    --enable-protocol=file --enable-parser=mpegaudio,opus,vorbis \
    --enable-decoder=h264,vp8,vp9,mp2float,mp3float,opus,vorbis,pcm_{u8,s16le,s16be,s24le,s24be,s32le,f32le,alaw,mulaw}
make -j "$jobs" install-libs install-headers
rm -f "$prefix"/bin/{av,sw}*.lib
