#pragma once

#include <QByteArray>
#include <QString>

#include <array>
#include <optional>

namespace quad {

// Encryption and signatures, through libsodium's high-level calls.

/// Random bytes that are fit for keys.
QByteArray randomBytes(qsizetype count);

/// Encrypts and authenticates (XSalsa20-Poly1305).
class SecretKey {
public:
    static SecretKey generate();
    /// From text that is too long to guess, or that is no secret.
    static SecretKey derivedFrom(const QByteArray& text);

    QByteArray seal(const QByteArray& plain) const;
    /// The same text gives the same bytes each time.
    QByteArray sealRepeatably(const QByteArray& plain) const;
    /// None if it was sealed with another key, or has been changed.
    std::optional<QByteArray> unseal(const QByteArray& sealed) const;
    /// Stands for the text without giving it away.
    QByteArray fingerprint(const QByteArray& text) const;

    /// This key, encrypted with one that Argon2id makes from the password. Slow on purpose.
    QByteArray lockedWith(const QString& password) const;
    static std::optional<SecretKey> unlock(const QByteArray& locked, const QString& password);

private:
    SecretKey() = default;
    static SecretKey stretched(const QString& password, const QByteArray& salt);
    QByteArray sealWith(const QByteArray& nonce, const QByteArray& plain) const;

    std::array<unsigned char, 32> m_bytes{};
};

/// An Ed25519 key pair.
struct SigningKey {
    static constexpr int seedSize = 32;

    QByteArray seed; ///< The secret that the pair follows from.

    bool operator==(const SigningKey&) const = default;

    static SigningKey generate() { return {randomBytes(seedSize)}; }

    QByteArray publicKey() const;
    QByteArray sign(const QByteArray& message) const;
};

bool isSignedBy(const QByteArray& publicKey, const QByteArray& message, const QByteArray& signature);

} // namespace quad
