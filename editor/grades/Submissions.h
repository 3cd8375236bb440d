#pragma once

#include "runtime/learning/ResultFile.h"

namespace quad {

/// Who handed in, and when.
struct Sender {
    QString key;      ///< The same however the id was typed. Without an id, it follows from the name.
    QString id, name; ///< As in the newest file.
    QStringList otherNames, files;
    Moment time = 0;
    int version = 1;
    bool exam = false; ///< One of the files was made in an exam package.
};

/// All that one student handed in, merged.
struct Submission {
    Sender sender;
    Record record;
};

struct Submissions {
    QList<Submission> students; ///< In order of key.
    QList<Error> unreadable;    ///< Damaged results, and those of another course.
    QList<Error> ignored;       ///< Other documents found in a folder.
};

constexpr int maxResultFiles = 200000, maxAttemptsInResult = 2000, maxEntriesInResult = 20000;

/// `paths` are files or folders, which are searched with their subfolders. A result is known by its content, whatever
/// its name. A bad file is listed, and is no error.
Result<Submissions> readSubmissions(CourseId course, const QStringList& paths, Progress& progress);

} // namespace quad
