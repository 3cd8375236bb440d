# Qt Multimedia, playing through FFmpeg.
use_source qt6-multimedia
qt_install "$source" -DFEATURE_spatialaudio=OFF -DINPUT_gstreamer=no -DFEATURE_ffmpeg=ON -DFFMPEG_DIR="$prefix"
