#pragma once

#include "runtime/model/serialization/UnknownKeys.h"

namespace quad {

/// Writes readable JSON with keys in the order given, and notes the oldest format that can hold it.
class JsonWriter {
public:
    explicit JsonWriter(UnknownKeys unknown = {}) : m_unknown(std::move(unknown)) {}

    const QByteArray& bytes() const { return m_bytes; }

    int format() const { return m_format; }

    void needFormat(int format) { m_format = std::max(m_format, format); }

    void raw(QByteArrayView json) { m_bytes.append(json); }

    void text(const QString& value);
    void number(float value);
    void number(double value);
    void number(qint64 value);

    /// `id` is 0 for an object that has none.
    void beginObject(quint64 id);
    void key(const char* name);
    /// Whether the value of this key of the present object held unknown keys.
    bool hasUnknownKeysUnder(const char* name) const;
    /// Adds the unknown keys that the object was read with.
    void endObject();
    void beginList();
    void item();
    void endList();

private:
    struct Level {
        QString place, childPlace; ///< Kept only while there are unknown keys.
        qsizetype count = 0;
    };

    void newLine();
    void begin(char bracket, quint64 id);
    void end(char bracket);

    QByteArray m_bytes;
    UnknownKeys m_unknown;
    std::vector<Level> m_levels;
    int m_format = 1;
};

} // namespace quad
