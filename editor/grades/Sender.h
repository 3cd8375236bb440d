#pragma once

#include "runtime/learning/Record.h"

namespace quad {

/// The id and the name on a result, the same however they were typed. Without an id, `id` follows from the name.
struct StudentKey {
    QString id, name;

    auto operator<=>(const StudentKey& other) const {
        return std::pair(id.compare(other.id), name.compare(other.name)) <=> std::pair(0, 0);
    }

    bool operator==(const StudentKey&) const = default;
};

StudentKey studentKeyOf(const QString& id, const QString& name);

/// The teacher's word on whose results those with one id and name really are.
struct IdentityCorrection {
    QString student, name; ///< As in a StudentKey.
    QString trueId, trueName;
    qint64 edited = 0; ///< As in a TeacherMark.

    bool operator==(const IdentityCorrection&) const = default;

    static void table(auto&& row) {
        row(&IdentityCorrection::student, stored("student"));
        row(&IdentityCorrection::name, stored("name"));
        row(&IdentityCorrection::trueId, stored("trueId"));
        row(&IdentityCorrection::trueName, stored("trueName"));
        row(&IdentityCorrection::edited, {.key = "edited", .min = 0, .max = 2e14});
    }
};

/// Who handed in, and when.
struct Sender {
    StudentKey key;
    QString id, name;          ///< As in the latest file, or as the teacher has corrected them.
    QList<StudentKey> typedAs; ///< On the files themselves.
    QStringList rivals;        ///< The names of others who gave the same id.
    QStringList files;
    Moment time = 0;
    int version = 1;
    bool exam = false; ///< One of the files was made in exam mode.
};

/// More time for one student. One without any takes an earlier one back.
struct GrantedExtension {
    QString student; ///< StudentKey::id.
    QString name;
    Extension extension;
    qint64 edited = 0; ///< As in a TeacherMark.

    bool operator==(const GrantedExtension&) const = default;

    static void table(auto&& row) {
        row(&GrantedExtension::student, stored("student"));
        row(&GrantedExtension::name, stored("name"));
        row(&GrantedExtension::extension, stored("extension"));
        row(&GrantedExtension::edited, {.key = "edited", .min = 0, .max = 2e14});
    }
};

QList<Extension> extensionsOf(const QString& student, const QList<GrantedExtension>& all);

} // namespace quad
