# libosmium and protozero are all headers, which are the same for every system.
cp -r /usr/include/{osmium,protozero} "$prefix/include"
for package in libosmium2-dev libprotozero-dev; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$prefix/share/licences/$package.txt"
done
