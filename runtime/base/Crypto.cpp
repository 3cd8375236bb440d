#include "runtime/base/Crypto.h"

#include "runtime/base/Result.h"

#include <sodium.h>

namespace quad {

namespace {
// Stored locks depend on these two. They are RFC 9106's choice for computers with little memory.
constexpr unsigned argonPasses = 3;
constexpr size_t argonBytes = size_t(64) << 20;

void startSodium() {
    static const int started = sodium_init();
    if (started < 0) qFatal("libsodium cannot start");
}

const unsigned char* input(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

unsigned char* output(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

struct KeyPair {
    explicit KeyPair(const QByteArray& seed) {
        startSodium();
        crypto_sign_seed_keypair(output(publicKey), output(secretKey),
                                 input(seed.leftJustified(crypto_sign_SEEDBYTES, 0, true)));
    }

    QByteArray publicKey = QByteArray(crypto_sign_PUBLICKEYBYTES, 0);
    QByteArray secretKey = QByteArray(crypto_sign_SECRETKEYBYTES, 0);
};
} // namespace

QByteArray randomBytes(qsizetype count) {
    startSodium();
    QByteArray bytes(count, 0);
    randombytes_buf(bytes.data(), size_t(count));
    return bytes;
}

SecretKey SecretKey::generate() {
    startSodium();
    SecretKey key;
    crypto_secretbox_keygen(key.m_bytes.data());
    return key;
}

SecretKey SecretKey::derivedFrom(const QByteArray& text) {
    startSodium();
    SecretKey key;
    crypto_generichash(key.m_bytes.data(), key.m_bytes.size(), input(text), size_t(text.size()), nullptr, 0);
    return key;
}

SecretKey SecretKey::stretched(const QString& password, const QByteArray& salt) {
    startSodium();
    const QByteArray typed = password.normalized(QString::NormalizationForm_KC).toUtf8();
    SecretKey key;
    if (crypto_pwhash(key.m_bytes.data(), key.m_bytes.size(), typed.constData(), size_t(typed.size()), input(salt),
                      argonPasses, argonBytes, crypto_pwhash_ALG_ARGON2ID13) != 0)
        throw std::bad_alloc();
    return key;
}

QByteArray SecretKey::sealWith(const QByteArray& nonce, const QByteArray& plain) const {
    QByteArray box(plain.size() + crypto_secretbox_MACBYTES, 0);
    crypto_secretbox_easy(output(box), input(plain), size_t(plain.size()), input(nonce), m_bytes.data());
    return nonce + box;
}

QByteArray SecretKey::seal(const QByteArray& plain) const {
    return sealWith(randomBytes(crypto_secretbox_NONCEBYTES), plain);
}

QByteArray SecretKey::sealRepeatably(const QByteArray& plain) const {
    return sealWith(fingerprint(plain).left(crypto_secretbox_NONCEBYTES), plain);
}

std::optional<QByteArray> SecretKey::unseal(const QByteArray& sealed) const {
    constexpr qsizetype nonceSize = crypto_secretbox_NONCEBYTES, overhead = nonceSize + crypto_secretbox_MACBYTES;
    if (sealed.size() < overhead) return {};
    QByteArray plain(sealed.size() - overhead, 0);
    if (crypto_secretbox_open_easy(output(plain), input(sealed) + nonceSize, size_t(sealed.size() - nonceSize),
                                   input(sealed), m_bytes.data()) != 0)
        return {};
    return plain;
}

QByteArray SecretKey::fingerprint(const QByteArray& text) const {
    std::array<unsigned char, crypto_generichash_KEYBYTES> hashKey{};
    crypto_kdf_derive_from_key(hashKey.data(), hashKey.size(), 1, "fingerpr", m_bytes.data());
    QByteArray sum(crypto_generichash_BYTES, 0);
    crypto_generichash(output(sum), size_t(sum.size()), input(text), size_t(text.size()), hashKey.data(),
                       hashKey.size());
    return sum;
}

QByteArray SecretKey::lockedWith(const QString& password) const {
    const QByteArray salt = randomBytes(crypto_pwhash_SALTBYTES);
    const QByteArray own(reinterpret_cast<const char*>(m_bytes.data()), qsizetype(m_bytes.size()));
    return salt + stretched(password, salt).seal(own);
}

std::optional<SecretKey> SecretKey::unlock(const QByteArray& locked, const QString& password) {
    constexpr qsizetype saltSize = crypto_pwhash_SALTBYTES;
    if (locked.size() <= saltSize) return {};
    const auto bytes = stretched(password, locked.left(saltSize)).unseal(locked.mid(saltSize));
    SecretKey key;
    if (!bytes || size_t(bytes->size()) != key.m_bytes.size()) return {};
    std::ranges::copy(*bytes, key.m_bytes.begin());
    return key;
}

QByteArray SigningKey::publicKey() const {
    return KeyPair(seed).publicKey;
}

QByteArray SigningKey::sign(const QByteArray& message) const {
    QByteArray signature(crypto_sign_BYTES, 0);
    crypto_sign_detached(output(signature), nullptr, input(message), size_t(message.size()),
                         input(KeyPair(seed).secretKey));
    return signature;
}

bool isSignedBy(const QByteArray& publicKey, const QByteArray& message, const QByteArray& signature) {
    startSodium();
    return publicKey.size() == crypto_sign_PUBLICKEYBYTES && signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(input(signature), input(message), size_t(message.size()), input(publicKey)) == 0;
}

} // namespace quad
