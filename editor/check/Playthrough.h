#pragma once

#include "editor/check/Checker.h"
#include "runtime/learning/ResultFile.h"

namespace quad {

struct PlayedTask {
    TaskId id;
    bool completed = false; ///< Finished, and passed.
    double seconds = 0;     ///< An estimate of a real student's time, in whole minutes.
};

struct Playthrough {
    QList<Problem> problems; ///< Why a task cannot be completed.
    QList<PlayedTask> tasks; ///< In the project's order.
    HandIn result;

    double seconds() const;
};

/// Sends a simulated student through the real simulation and task rules. It walks to every receptionist and station,
/// takes every task, watches, reads, talks, and answers from the key. `checked` supplies the navmeshes.
Result<Playthrough> playThrough(ModelLibrary& library, const ProjectFile& file, const Checked& checked,
                                Progress& progress);

/// Such as "1 h 20 min".
QString durationInWords(double seconds);

} // namespace quad
