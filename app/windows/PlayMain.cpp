// play.exe, which starts the player in the bin folder beside it. It needs no DLL of ours, because Explorer unpacks only
// this one file when a student starts it from inside a zip, and it must then still be able to say what to do.

#include "app/windows/PlayTexts.h"

#include <shlwapi.h>
#include <windows.h>

#include <string>

namespace {

std::wstring ownFolder() {
    constexpr DWORD longestPath = 32768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path.substr(0, path.rfind(L'\\'));
}

/// In the language of the student's Windows.
std::wstring textOf(UINT id) {
    const WORD language = PRIMARYLANGID(GetUserDefaultUILanguage());
    const UINT offset = language == LANG_CHINESE ? PLAY_CHINESE : language == LANG_RUSSIAN ? PLAY_RUSSIAN : 0;
    const wchar_t* text = nullptr;
    const int length = LoadStringW(nullptr, id + offset, reinterpret_cast<wchar_t*>(&text), 0);
    return {text, size_t(length)};
}

/// Somebody who gave options is a script or at a console, where a dialog would be in the way.
int complain(const std::wstring& message, bool hasOptions) {
    if (!hasOptions) {
        SetProcessDPIAware();
        MessageBoxW(nullptr, message.c_str(), L"Quadrangle", MB_OK | MB_ICONINFORMATION | MB_SETFOREGROUND);
        return 1;
    }
    const std::wstring line = message + L'\n';
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD written = 0;
    if (WriteConsoleW(errors, line.data(), DWORD(line.size()), &written, nullptr)) return 1;
    std::string utf8(3 * line.size(), '\0');
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, line.data(), int(line.size()), utf8.data(), int(utf8.size()), nullptr, nullptr);
    WriteFile(errors, utf8.data(), DWORD(size), &written, nullptr);
    return 1;
}

/// Makes the player end if this program is ended. What the player starts, such as a browser, lives on.
void tieToThisProcess(HANDLE player) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, player);
}

/// Windows shows a busy pointer until a new program has taken its first message.
void endBusyPointer() {
    MSG message;
    PostMessageW(nullptr, WM_NULL, 0, 0);
    GetMessageW(&message, nullptr, 0, 0);
}

} // namespace

int main(int argc, char**) {
    // The player joins this console in turn.
    AttachConsole(ATTACH_PARENT_PROCESS);
    const std::wstring folder = ownFolder();
    const std::wstring player = folder + L"\\bin\\quadrangle-player.exe";
    if (!PathFileExistsW(player.c_str())) return complain(textOf(PLAY_UNPACK_FIRST), argc > 1);

    STARTUPINFOW startup{};
    GetStartupInfoW(&startup);
    startup.dwFlags = (startup.dwFlags & STARTF_USESHOWWINDOW) | STARTF_USESTDHANDLES;
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    std::wstring command = L'"' + player + L"\" " + PathGetArgsW(GetCommandLineW());
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(player.c_str(), command.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                        &started))
        return complain(textOf(PLAY_CANNOT_START) + L" (" + std::to_wstring(GetLastError()) + L')', argc > 1);
    tieToThisProcess(started.hProcess);
    endBusyPointer();
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(started.hProcess, &status);
    return int(status);
}
