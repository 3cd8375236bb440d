#pragma once

#include <QString>

namespace quad {

/// Call first in main(). File names and output become UTF-8, and on Windows a program with windows gets the console
/// that it was started from, if there is one.
void prepareProcess();

/// This program's file. Unlike Qt's own, it works before QCoreApplication is made.
QString pathOfThisProgram();

/// Makes larger allocations fail, and a crash end this process quietly: without a core file or a dialog.
void limitMemory(qint64 bytes);

/// Whether it is certain that no process has this id on this computer.
bool processHasEnded(qint64 process);
/// As QLockFile writes it.
QString computerName();

/// Whether a person is watching the standard error.
bool errorsGoToTerminal();

} // namespace quad
