#pragma once

#include "runtime/learning/profiles/ProfileFile.h"
#include "runtime/learning/profiles/RecordStore.h"

#include <QDir>

namespace quad {

/// What a student types in order to sign in.
struct Credentials {
    QString name, studentId;
    QString password;        ///< The profile's, or the one that it is to get.
    bool ownAccount = false; ///< Nobody else uses this account, so no password is wanted.
    bool separate = false;   ///< Makes a profile of its own, though another has this id.
};

/// What signing in with a name and an id needs.
enum class SignInNeed {
    Nothing,
    Password,
    NewPassword, ///< Or the word that nobody else uses this account.
    OtherName,   ///< The id belongs to a profile under another name, and nothing shows that it is this student's.
};

/// The students of one computer account: a private folder for each, with a store for each course. Ids and names are
/// compared without case or spaces.
class Profiles {
public:
    /// By default, in the user's application data.
    explicit Profiles(const QString& folder = {});

    /// By name.
    QList<StudentProfile> all() const;

    bool knows(const QString& studentId) const { return !candidatesFor({}, studentId).isEmpty(); }

    SignInNeed needOf(const QString& name, const QString& studentId) const;

    // These may move a profile's stores, so none of them may be open. They are slow on purpose.
    /// Opens the student's profile or makes one, and encrypts it if it has a password.
    Result<OpenProfile> signIn(const Credentials& credentials) const;
    /// For a forgotten password: `credentials` has the new one.
    Result<OpenProfile> recover(const Credentials& credentials, const QString& code) const;
    /// An empty password says that nobody else uses this account. Any other comes with a new recovery code.
    Result<OpenProfile> setPassword(const OpenProfile& student, const QString& password) const;
    /// Adds what was carried from another computer.
    Status absorb(const OpenProfile& student, const QList<CourseRecord>& courses) const;

    Result<OpenProfile> rename(OpenProfile student, const QString& name) const;
    Result<std::shared_ptr<RecordStore>> openStore(const OpenProfile& student, CourseId course) const;
    /// Of every course but `except`, which may be open.
    Result<QList<CourseRecord>> recordsOf(const OpenProfile& student, CourseId except = {}) const;

private:
    /// Those with a password first, and among them those with this name.
    QList<StudentProfile> candidatesFor(const QString& name, const QString& studentId) const;
    OpenProfile create(const QString& name, const QString& studentId, const QString& password) const;
    void moveWork(const OpenProfile& from, const OpenProfile& to) const;
    OpenProfile moveToNewProfile(const OpenProfile& student, const QString& password) const;

    QDir m_folder;
};

} // namespace quad
