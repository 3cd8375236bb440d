#include "tests/support/FailingCalls.h"

#ifdef Q_OS_LINUX

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdarg>

namespace {
std::atomic<bool> writesAreCounted = false, locksFail = false;
std::atomic<int> writesBeforeFailure = 0;

bool writeFails(int descriptor) {
    struct stat file {};

    if (!writesAreCounted || descriptor <= STDERR_FILENO || fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode))
        return false;
    if (writesBeforeFailure-- != 0) return false;
    errno = ENOSPC;
    return true;
}

template <class Function>
Function* libraryVersion(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}
} // namespace

extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count) {
    static auto* const real = libraryVersion<decltype(write)>("write");
    return writeFails(descriptor) ? -1 : real(descriptor, bytes, count);
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t count, off64_t offset) {
    static auto* const real = libraryVersion<decltype(pwrite64)>("pwrite64");
    return writeFails(descriptor) ? -1 : real(descriptor, bytes, count, offset);
}

int fsync(int descriptor) {
    static auto* const real = libraryVersion<decltype(fsync)>("fsync");
    return writeFails(descriptor) ? -1 : real(descriptor);
}

int flock(int descriptor, int operation) noexcept {
    static auto* const real = libraryVersion<int(int, int)>("flock");
    if (!locksFail) return real(descriptor, operation);
    errno = ENOLCK;
    return -1;
}

int fcntl64(int descriptor, int command, ...) {
    static auto* const real = libraryVersion<int(int, int, ...)>("fcntl64");
    va_list arguments;
    va_start(arguments, command);
    void* const argument = va_arg(arguments, void*);
    va_end(arguments);
    if (!locksFail || (command != F_SETLK && command != F_SETLKW && command != F_GETLK))
        return real(descriptor, command, argument);
    errno = ENOLCK;
    return -1;
}
}

namespace quad {

FailingWrite::FailingWrite(int which) {
    writesBeforeFailure = which;
    writesAreCounted = true;
}

FailingWrite::~FailingWrite() {
    writesAreCounted = false;
}

bool FailingWrite::happened() {
    return writesBeforeFailure < 0;
}

MissingLockService::MissingLockService() {
    locksFail = true;
}

MissingLockService::~MissingLockService() {
    locksFail = false;
}

} // namespace quad

#endif
