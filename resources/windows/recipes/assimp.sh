# assimp, with the five readers that the editor uses.
use_source assimp
mkdir -p headers
ln -sfn /usr/include/stb headers/stb
ln -sf /usr/include/utf8cpp/* headers/
cmake_install recipe -DSOURCE="$source"
for package in libstb-dev libutfcpp-dev; do
    cp "/usr/share/doc/$package/copyright" "$prefix/share/licences/$package.txt"
done
