#pragma once

#include "runtime/learning/Record.h"
#include "runtime/model/Project.h"

namespace quad {

// Due times and time limits, with one student's extensions. A time that is not valid means never.

/// The earlier of its due time and the end of its time limit. `taken` is 0 until it is.
QDateTime dueTimeOf(const Task& task, Moment taken, const QList<Extension>& extensions);
QDateTime dueTimeOf(const Exercise& exercise, const QList<Extension>& extensions);
qint64 secondsAllowedFor(const Exercise& exercise, const QList<Extension>& extensions);
bool isLate(const QDateTime& due, Moment moment);

/// In this computer's time, with its zone.
QString timeInWords(const QDateTime& time);

/// For staff who try a course out before its term begins.
Project withEverythingOpen(Project project);

QString extensionInWords(const Project& project, const Extension& extension);

} // namespace quad
