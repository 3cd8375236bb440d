#pragma once

#include "runtime/base/Crypto.h"
#include "runtime/base/Result.h"
#include "runtime/learning/Feedback.h"

namespace quad {

/// A .qfeedback file: one student's marks, comments and extensions, signed by the course's teacher.
struct FeedbackFile {
    static constexpr const char* label = "feedback";
    static constexpr int newestFormat = 1;

    CourseId course;
    QString name;
    QList<QString> studentIds; ///< Folded: the right one, and any that the student has typed in its place.
    Feedback feedback;

    static void table(auto&& row) {
        row(&FeedbackFile::course, stored("course"));
        row(&FeedbackFile::name, stored("name"));
        row(&FeedbackFile::studentIds, stored("studentIds"));
        row(&FeedbackFile::feedback, stored("feedback"));
    }
};

QByteArray signedFeedback(const FeedbackFile& file, const QList<SigningKey>& keys);
/// Refuses one that is for another course or student, or that none of `publicKeys`, in hex, has signed.
Result<Feedback> readFeedback(const QString& path, CourseId course, const QString& studentId,
                              const QByteArrayList& publicKeys);

} // namespace quad
