# SQLite, which Debian takes out of Qt's source.
use_source sqlite3
"$source/configure" --disable-tcl
make sqlite3.c
"$mingw_gcc" -O1 -ffunction-sections -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
llvm-ar-14 rcs libsqlite3.a sqlite3.o
install -D -m 644 -t "$prefix/lib" libsqlite3.a
install -D -m 644 -t "$prefix/include" sqlite3.h
