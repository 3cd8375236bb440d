#include "runtime/mediafiles/H264Range.h"

namespace quad {
namespace {

/// Reads zeros beyond the end.
class SequenceBits {
public:
    explicit SequenceBits(QByteArrayView unit)
        : m_bytes(unit.toByteArray().replace(QByteArrayView("\0\0\3", 3), QByteArrayView("\0\0", 2))) {}

    quint32 take(int count) {
        quint32 value = 0;
        for (; count > 0; --count, ++m_at)
            value = 2 * value + (m_at / 8 < m_bytes.size() ? (m_bytes.at(m_at / 8) >> (7 - m_at % 8)) & 1 : 0);
        return value;
    }

    quint32 golomb() {
        int zeros = 0;
        while (zeros < 24 && take(1) == 0) ++zeros;
        return (1U << zeros) - 1 + take(zeros);
    }

    void skipGolombs(quint32 count) {
        for (quint32 i = 0; i < std::min(count, 256U); ++i) golomb();
    }

private:
    QByteArray m_bytes;
    qsizetype m_at = 0;
};

void skipHighProfileFields(SequenceBits& bits) {
    const bool fullChroma = bits.golomb() == 3;
    if (fullChroma) bits.take(1);
    bits.skipGolombs(2);
    bits.take(1);
    if (bits.take(1) == 0) return;
    for (int list = 0; list < (fullChroma ? 12 : 8); ++list) {
        const int size = bits.take(1) == 0 ? 0 : list < 6 ? 16 : 64;
        for (quint32 i = 0, scale = 8; i < quint32(size) && scale != 0; ++i) {
            const quint32 code = bits.golomb();
            scale = (code % 2 == 1 ? scale + (code + 1) / 2 : scale - code / 2) % 256;
        }
    }
}

} // namespace

// The fields are those of the sequence parameter set, in sections 7.3.2.1.1 and E.1.1 of ITU-T H.264.
bool isFullRangeH264(QByteArrayView configuration) {
    constexpr qsizetype firstSet = 9;
    if (configuration.size() <= firstSet || configuration[0] != 1) return false;
    SequenceBits bits(configuration.sliced(firstSet));
    const quint32 profile = bits.take(8);
    bits.take(16);
    bits.skipGolombs(1);
    if (profile >= 100) skipHighProfileFields(bits);
    bits.skipGolombs(1);
    if (const quint32 orderType = bits.golomb(); orderType == 0) {
        bits.skipGolombs(1);
    } else if (orderType == 1) {
        bits.take(1);
        bits.skipGolombs(2);
        bits.skipGolombs(bits.golomb());
    }
    bits.skipGolombs(1);
    bits.take(1);
    bits.skipGolombs(2);
    const bool onlyFrames = bits.take(1) == 1;
    bits.take(onlyFrames ? 1 : 2);
    const bool cropped = bits.take(1) == 1;
    bits.skipGolombs(cropped ? 4 : 0);
    const bool hasDisplayFields = bits.take(1) == 1;
    if (!hasDisplayFields) return false;
    constexpr quint32 ownAspectRatio = 255;
    if (bits.take(1) == 1 && bits.take(8) == ownAspectRatio) bits.take(32);
    const bool statesOverscan = bits.take(1) == 1;
    bits.take(statesOverscan ? 1 : 0);
    const bool statesSignal = bits.take(1) == 1;
    bits.take(3);
    return statesSignal && bits.take(1) == 1;
}

} // namespace quad
