// Under ThreadSanitizer these stand in front of Qt's own functions, whose locking it cannot see.

#if defined(__SANITIZE_THREAD__) && defined(__linux__)

#include <QRecursiveMutex>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

/// Makes QImage convert and scale on the calling thread.
bool QThreadPool::contains(const QThread*) const {
    return true;
}

/// Qt Pdf calls PDFium under such a lock.
bool QRecursiveMutex::tryLock(int timeout) noexcept {
    static const auto real =
        reinterpret_cast<bool (*)(QRecursiveMutex*, int)>(dlsym(RTLD_NEXT, "_ZN15QRecursiveMutex7tryLockEi"));
    if (!real(this, timeout)) return false;
    __tsan_acquire(this);
    return true;
}

void QRecursiveMutex::unlock() noexcept {
    static const auto real =
        reinterpret_cast<void (*)(QRecursiveMutex*)>(dlsym(RTLD_NEXT, "_ZN15QRecursiveMutex6unlockEv"));
    __tsan_release(this);
    real(this);
}

#endif
