#include "runtime/learning/profiles/StudentProfile.h"

#include "runtime/learning/questions/TypedText.h"

#include <QPasswordDigestor>

namespace quad {

namespace {
/// 100 random bits, in characters that cannot be taken for one another.
QString makeRecoveryCode() {
    constexpr int length = 20, groupLength = 4;
    constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    const QByteArray random = randomBytes(length);
    QString code;
    for (int i = 0; i < length; ++i) {
        if (i > 0 && i % groupLength == 0) code += '-';
        code += alphabet[uchar(random[i]) % alphabet.size()];
    }
    return code;
}

QString asPrinted(const QString& code) {
    return foldedName(code).remove('-').replace('o', '0').replace('i', '1').replace('l', '1');
}

std::optional<OpenProfile> openLock(const StudentProfile& profile, const QByteArray& lock, const QString& secret) {
    const std::optional<SecretKey> key = SecretKey::unlock(lock, secret);
    if (!key) return {};
    return OpenProfile{profile, key};
}
} // namespace

std::optional<OpenProfile> openWithPassword(const StudentProfile& profile, const QString& password) {
    if (profile.encrypted()) return openLock(profile, profile.passwordLock, password);
    if (profile.hasPassword()) {
        const QByteArray typed = password.normalized(QString::NormalizationForm_KC).toUtf8();
        constexpr int hashBytes = 64;
        if (QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha512, typed, profile.salt,
                                               std::max(1, profile.rounds), hashBytes) != profile.passwordHash)
            return {};
    }
    return OpenProfile{profile};
}

std::optional<OpenProfile> openWithRecoveryCode(const StudentProfile& profile, const QString& code) {
    return openLock(profile, profile.recoveryLock, asPrinted(code));
}

OpenProfile lockedWith(const OpenProfile& open, const QString& password) {
    const SecretKey key = open.key.value_or(SecretKey::generate());
    const QString code = makeRecoveryCode();
    return {{.name = open.profile.name,
             .studentId = open.profile.studentId,
             .passwordLock = key.lockedWith(password),
             .recoveryLock = key.lockedWith(asPrinted(code)),
             .folder = open.profile.folder},
            key,
            code};
}

} // namespace quad
