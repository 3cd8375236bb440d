#include "runtime/platform/Process.h"

#include <QDir>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>

namespace quad {

namespace {
bool isRedirected(DWORD stream) {
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

void joinParentConsole() {
    const bool outputRedirected = isRedirected(STD_OUTPUT_HANDLE);
    const bool errorsRedirected = isRedirected(STD_ERROR_HANDLE);
    if ((outputRedirected && errorsRedirected) || !AttachConsole(ATTACH_PARENT_PROCESS)) return;
    if (!outputRedirected) std::freopen("CONOUT$", "w", stdout);
    if (!errorsRedirected) std::freopen("CONOUT$", "w", stderr);
}

/// The console outlives the program, so it gets its own code page back.
void showUtf8InConsole() {
    static const UINT original = GetConsoleOutputCP();
    if (original != 0 && SetConsoleOutputCP(CP_UTF8))
        std::atexit([] {
            std::fflush(stdout);
            SetConsoleOutputCP(original);
        });
}
} // namespace

void prepareProcess() {
    joinParentConsole();
    showUtf8InConsole();
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

QString pathOfThisProgram() {
    constexpr DWORD longestPath = 32768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return QDir::fromNativeSeparators(QString::fromStdWString(path));
}

void limitMemory(qint64 bytes) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = SIZE_T(bytes);
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

bool processHasEnded(qint64 process) {
    const HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, DWORD(process));
    if (!handle) return process > 0 && GetLastError() == ERROR_INVALID_PARAMETER;
    const bool ended = WaitForSingleObject(handle, 0) == WAIT_OBJECT_0;
    CloseHandle(handle);
    return ended;
}

QString computerName() {
    return qEnvironmentVariable("COMPUTERNAME");
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

} // namespace quad
