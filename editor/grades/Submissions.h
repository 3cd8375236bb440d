#pragma once

#include "editor/grades/Sender.h"
#include "runtime/learning/ResultFile.h"

namespace quad {

/// All that one student handed in, merged.
struct Submission {
    Sender sender;
    Record record;
    QList<Extension> extensions;
};

struct Submissions {
    QList<Submission> students; ///< In order of key.
    QList<Error> unreadable;    ///< Damaged results, and those of another course.
    QList<Error> ignored;       ///< Other documents found in a folder.
};

constexpr int maxResultFiles = 200000, maxAttemptsInResult = 2000, maxEntriesInResult = 20000;

/// `paths` are files, zips or folders, which are searched with their subfolders. A result is known by its content,
/// whatever its name. A bad file is listed, and is no error. Files are merged if they have the same id and name, once
/// corrected.
Result<Submissions> readSubmissions(CourseId course, const QStringList& paths,
                                    const QList<IdentityCorrection>& corrections, Progress& progress);

} // namespace quad
