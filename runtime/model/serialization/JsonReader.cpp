#include "runtime/model/serialization/JsonReader.h"

#include "runtime/model/Id.h"

namespace quad {

void JsonReader::expect(bool ok, const char* what) const {
    if (!ok) fail(Tr::tr("it must be %1").arg(Tr::tr(what)));
}

void JsonReader::fail(const QString& why) const {
    refuse(Tr::tr("Line %1: at %2, %3.").arg(QString::number(lineInJson(m_text, m_path)), path(), why));
}

double JsonReader::number(const QJsonValue& json, const Field& field, bool whole) const {
    expect(json.isDouble(), Tr::later("a number"));
    const double value = json.toDouble();
    if (const QString problem = rangeProblem(field, value); !problem.isEmpty()) fail(problem);
    expect(!whole || value == std::floor(value), Tr::later("a whole number"));
    return value;
}

QString JsonReader::text(const QJsonValue& json) const {
    expect(json.isString(), Tr::later("text in quotes"));
    return json.toString();
}

QByteArray JsonReader::bytes(const QJsonValue& json, const Field& field) const {
    const auto decoded =
        QByteArray::fromBase64Encoding(json.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    const auto size = double(decoded.decoded.size());
    expect(json.isString() && decoded && (size == 0 || (size >= field.min && size <= field.max)),
           Tr::later("data as Quadrangle writes it"));
    return decoded.decoded;
}

quint64 JsonReader::id(const QJsonValue& json) const {
    const auto value = parseIdValue(json.toString());
    expect(json.isString() && value, Tr::later("an id of up to 12 hex digits"));
    return value.value_or(0);
}

size_t JsonReader::choice(const QJsonValue& json, std::span<const Choice> all) const {
    const QString wanted = json.toString().trimmed();
    for (size_t i = 0; i < all.size(); ++i)
        if (wanted.compare(QLatin1String(all[i].key), Qt::CaseInsensitive) == 0) return i;
    QStringList keys;
    for (const Choice& choice : all) keys << choice.key;
    fail(Tr::tr("it must be one of %1").arg(keys.join(", ")));
}

QJsonArray JsonReader::list(const QJsonValue& json, const Field& field) const {
    expect(json.isArray(), Tr::later("a list in brackets"));
    QJsonArray array = json.toArray();
    if (double(array.size()) > field.max) fail(Tr::tr("the list is longer than the limit of %1").arg(field.max));
    return array;
}

QJsonObject JsonReader::beginObject(const QJsonValue& json, bool hasId) {
    expect(json.isObject(), Tr::later("an object in braces"));
    QJsonObject object = json.toObject();
    if (hasId)
        m_owners.push_back({parseIdValue(object.value(QLatin1String("id")).toString()).value_or(0), m_path.size()});
    return object;
}

void JsonReader::endObject(const QJsonObject& object, const std::vector<const char*>& known, bool hasId) {
    if (qsizetype(known.size()) != object.size()) {
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const QString key = entry.key();
            if (std::ranges::any_of(known, [&](const char* name) { return key == QLatin1String(name); })) continue;
            m_unknown[place()][key] = entry.value();
            m_unknownPaths << (m_path.empty() ? key : path() + '.' + key);
        }
    }
    if (!hasId) return;
    const Id<JsonReader> id{m_owners.back().id};
    m_owners.pop_back();
    if (!id) fail(Tr::tr("it has no id"));
    if (m_ids.contains(id.value)) fail(Tr::tr("the id %1 is used twice").arg(id.toString()));
    m_ids << id.value;
}

QString JsonReader::path() const {
    QString dotted;
    for (const JsonStep& step : m_path) dotted += step.key ? '.' + QString(step.key) : QString("[%1]").arg(step.index);
    return dotted.mid(1);
}

QString JsonReader::place() const {
    const Owner owner = m_owners.empty() ? Owner() : m_owners.back();
    QString place = owner.depth > 0 ? QString::number(owner.id, 16) : QString();
    for (size_t i = owner.depth; i < m_path.size(); ++i)
        place += '/' + (m_path[i].key ? QString(m_path[i].key) : QString::number(m_path[i].index));
    return place;
}

} // namespace quad
