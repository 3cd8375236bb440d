# What every program and DLL is linked with; CallOnce.cpp says why.
clang++-14 --target="$mingw" -O1 -c recipe/CallOnce.cpp
llvm-ar-14 rcs libcall-once.a CallOnce.o
install -D -m 644 -t "$prefix/lib" libcall-once.a
