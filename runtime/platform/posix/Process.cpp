#include "runtime/platform/Process.h"

#include <QFileInfo>

#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <csignal>

namespace quad {

void prepareProcess() {
    const char* name = std::setlocale(LC_ALL, "");
    if (!name || !QByteArray(std::setlocale(LC_CTYPE, nullptr)).toLower().replace('-', "").contains("utf8"))
        qputenv("LC_ALL", "C.UTF-8");
}

QString pathOfThisProgram() {
    return QFileInfo("/proc/self/exe").canonicalFilePath();
}

void limitMemory(qint64 bytes) {
    const rlimit memory{rlim_t(bytes), rlim_t(bytes)};
    setrlimit(RLIMIT_DATA, &memory);
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
}

bool processHasEnded(qint64 process) {
    return process > 0 && kill(pid_t(process), 0) != 0 && errno == ESRCH;
}

QString computerName() {
    return QSysInfo::machineHostName();
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace quad
