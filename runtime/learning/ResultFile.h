#pragma once

#include "runtime/base/Files.h"
#include "runtime/learning/Record.h"

namespace quad {

/// What a student hands in: a .qresult file.
struct HandIn {
    static constexpr const char* label = "result";
    static constexpr int newestFormat = 2;

    CourseId course;
    QString courseName;
    int version = 1;
    QString name, studentId;
    Moment time = 0;
    Record record;     ///< Without notes, drafts and positions, which are the student's own.
    bool exam = false; ///< Made in an exam package.

    bool operator==(const HandIn&) const = default;

    static void table(auto&& row) {
        row(&HandIn::course, stored("course"));
        row(&HandIn::courseName, stored("courseName"));
        row(&HandIn::version, {.key = "version", .min = 1, .max = 1e6});
        row(&HandIn::name, stored("name"));
        row(&HandIn::studentId, stored("studentId"));
        row(&HandIn::exam, sparse(stored("exam")));
        row(&HandIn::time, counted("time"));
        row(&HandIn::record, stored("record"));
    }
};

constexpr qint64 maxResultBytes = 32 * megabyte;

Status writeResult(const QString& path, const HandIn& result);
Result<HandIn> readResult(const QString& path);

} // namespace quad
