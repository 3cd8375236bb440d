#pragma once

#include "runtime/learning/RecordStore.h"

#include <QDir>

namespace quad {

struct StudentProfile {
    static constexpr const char* label = "student";
    static constexpr int newestFormat = 1;

    QString name;
    QString studentId;
    QByteArray salt, key; ///< PBKDF2-HMAC-SHA-512 of the password. Empty without one.
    int rounds = 0;

    bool operator==(const StudentProfile&) const = default;

    bool locked() const { return !key.isEmpty(); }

    /// Slow on purpose, as is setPassword().
    bool opensWith(const QString& password) const;
    /// An empty one takes the lock off.
    void setPassword(const QString& password);

    static void table(auto&& row) {
        row(&StudentProfile::name, stored("name"));
        row(&StudentProfile::studentId, stored("studentId"));
        row(&StudentProfile::salt, sparse({.key = "salt", .max = 16}));
        row(&StudentProfile::key, sparse({.key = "key", .max = 64}));
        row(&StudentProfile::rounds, sparse({.key = "rounds", .min = 0, .max = 5e6}));
    }
};

/// The students of one computer account: a folder for each, with a store for each course.
class Profiles {
public:
    /// By default, in the user's application data.
    explicit Profiles(const QString& folder = {});

    /// By name.
    QList<StudentProfile> all() const;
    /// Student ids are compared without case or spaces.
    std::optional<StudentProfile> find(const QString& studentId) const;
    /// Checks the password of a known student id, or else makes a profile with these details.
    Result<StudentProfile> signIn(const QString& name, const QString& studentId, const QString& password) const;
    Status update(const StudentProfile& profile) const;
    QString storePath(const StudentProfile& profile, CourseId course) const;

    /// Writes a .qprofile with every course's record. That of the course which is open is passed in.
    Status carryOut(const StudentProfile& profile, CourseId open, const Record& record, const QString& path) const;
    /// Adds a .qprofile to what this computer has. A profile that is here already keeps its password.
    Result<StudentProfile> carryIn(const QString& path) const;
    /// The same, but a profile that is locked with another password than the file's takes nothing without its own.
    Result<StudentProfile> carryIn(const QString& path, const QString& password) const;

private:
    QDir folderOf(const QString& studentId) const;
    Result<StudentProfile> absorbFile(const QString& path, const std::optional<QString>& password) const;

    QDir m_folder;
};

} // namespace quad
