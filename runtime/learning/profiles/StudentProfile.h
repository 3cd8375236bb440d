#pragma once

#include "runtime/base/Crypto.h"
#include "runtime/model/Field.h"

namespace quad {

struct StudentProfile {
    static constexpr const char* label = "student";
    static constexpr int newestFormat = 2;

    QString name;
    QString studentId;
    bool ownAccount = false; ///< The student has said that nobody else uses this account, and has no password.
    /// The key of the student's files, locked with the password and with the recovery code.
    QByteArray passwordLock, recoveryLock;
    /// Format 1 only checked a password, by PBKDF2-HMAC-SHA-512. The next sign-in replaces these with locks.
    QByteArray salt, passwordHash;
    int rounds = 0;
    QString folder; ///< Where it was read from. Not stored.

    bool operator==(const StudentProfile&) const = default;

    bool encrypted() const { return !passwordLock.isEmpty() || !recoveryLock.isEmpty(); }

    bool hasPassword() const { return encrypted() || !passwordHash.isEmpty(); }

    static void table(auto&& row) {
        row(&StudentProfile::name, stored("name"));
        row(&StudentProfile::studentId, stored("studentId"));
        row(&StudentProfile::ownAccount, sparse(stored("ownAccount")));
        row(&StudentProfile::passwordLock, since(2, {.key = "passwordLock", .max = 256}));
        row(&StudentProfile::recoveryLock, since(2, {.key = "recoveryLock", .max = 256}));
        row(&StudentProfile::salt, sparse({.key = "salt", .max = 16}));
        row(&StudentProfile::passwordHash, sparse({.key = "key", .max = 64}));
        row(&StudentProfile::rounds, sparse({.key = "rounds", .min = 0, .max = 5e6}));
    }
};

/// A profile that its student has opened.
struct OpenProfile {
    StudentProfile profile;
    std::optional<SecretKey> key; ///< Only if it is encrypted.
    QString newRecoveryCode;      ///< Set when one has just been made. It is stored nowhere, so show it now.
};

// The functions that take a password or a code are slow on purpose, and belong inside guarded().

/// None if that is not the password. A profile that has none opens with any.
std::optional<OpenProfile> openWithPassword(const StudentProfile& profile, const QString& password);
/// Case, spaces, dashes and lookalike characters do not matter.
std::optional<OpenProfile> openWithRecoveryCode(const StudentProfile& profile, const QString& code);
/// Locks its key, or a new one, with this password and a new recovery code.
OpenProfile lockedWith(const OpenProfile& open, const QString& password);

} // namespace quad
