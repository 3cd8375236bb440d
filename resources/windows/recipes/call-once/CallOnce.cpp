// std::call_once and std::future reach libstdc++ through these thread-local variables. Debian's libstdc++ keeps them in
// GCC's emulated storage, which is freed before a thread's destructors have run. Everything else uses the system's own
// thread-local storage instead, so each program and DLL gets its own copy from here.
namespace std {
__thread void* __once_callable;
__thread void (*__once_call)();
} // namespace std

extern "C" void __once_proxy() {
    std::__once_call();
}
