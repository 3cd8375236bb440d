#pragma once

#include "runtime/base/Result.h"
#include "runtime/learning/Record.h"
#include "runtime/learning/profiles/StudentProfile.h"

namespace quad {

// A .qprofile file, which carries a student's work to another computer.

struct CourseRecord {
    CourseId course;
    Record record;

    bool operator==(const CourseRecord&) const = default;

    static void table(auto&& row) {
        row(&CourseRecord::course, stored("course"));
        row(&CourseRecord::record, stored("record"));
    }
};

struct ProfileFile {
    static constexpr const char* label = "profile";
    static constexpr int newestFormat = 3;

    StudentProfile student;
    QList<CourseRecord> courses;
    QByteArray sealedCourses; ///< In place of `courses`, if the profile is encrypted.

    static void table(auto&& row) {
        row(&ProfileFile::student, stored("student"));
        row(&ProfileFile::courses, {.key = "courses", .max = 1000});
        row(&ProfileFile::sealedCourses, since(2, {.key = "sealedCourses", .max = 2e8}));
    }
};

Status writeProfileFile(const QString& path, const OpenProfile& student, const QList<CourseRecord>& courses);
Result<ProfileFile> readProfileFile(const QString& path);
/// `secret` is the file's password or its recovery code, if it has them. Slow on purpose.
Result<QList<CourseRecord>> recordsIn(const ProfileFile& file, const QString& secret);

} // namespace quad
