# WebP, TIFF and TGA, for the pictures and textures that the editor imports.
use_source qt6-imageformats
qt_install "$source"
