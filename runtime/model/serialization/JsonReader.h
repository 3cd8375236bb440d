#pragma once

#include "runtime/base/Json.h"
#include "runtime/model/Field.h"
#include "runtime/model/serialization/UnknownKeys.h"

#include <QJsonArray>
#include <QSet>

namespace quad {

/// Follows the place in a JSON file while codecs read it. It refuses what does not fit, naming the line and the key, so
/// it belongs inside guarded().
class JsonReader {
public:
    /// `text` serves only to find line numbers.
    explicit JsonReader(QByteArray text) : m_text(std::move(text)) {}

    const UnknownKeys& unknownKeys() const { return m_unknown; }

    /// The same keys for people, such as "scenes[2].colour".
    const QStringList& unknownPaths() const { return m_unknownPaths; }

    void enter(JsonStep step) { m_path.push_back(step); }

    void leave() { m_path.pop_back(); }

    /// `what` completes "it must be …", and is translated here.
    void expect(bool ok, const char* what) const;
    [[noreturn]] void fail(const QString& why) const;

    double number(const QJsonValue& json, const Field& field, bool whole) const;
    QString text(const QJsonValue& json) const;
    QByteArray bytes(const QJsonValue& json, const Field& field) const;
    quint64 id(const QJsonValue& json) const;
    size_t choice(const QJsonValue& json, std::span<const Choice> all) const;
    QJsonArray list(const QJsonValue& json, const Field& field) const;

    /// An object that `hasId` must have one, and no other object the same.
    QJsonObject beginObject(const QJsonValue& json, bool hasId);
    /// Keeps the keys that are not among `known`.
    void endObject(const QJsonObject& object, const std::vector<const char*>& known, bool hasId);

private:
    struct Owner {
        quint64 id = 0;
        size_t depth = 0; ///< In m_path.
    };

    QString path() const;
    QString place() const;

    QByteArray m_text;
    std::vector<JsonStep> m_path;
    std::vector<Owner> m_owners;
    QSet<quint64> m_ids;
    UnknownKeys m_unknown;
    QStringList m_unknownPaths;
};

} // namespace quad
