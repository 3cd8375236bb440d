#include "runtime/model/serialization/JsonWriter.h"

#include "runtime/base/Json.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>

namespace quad {

namespace {
template <class Number>
QByteArray shortestDigits(Number value) {
    std::array<char, 64> digits{};
    // Adding 0 turns -0 into 0.
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value + 0).ptr - digits.data()};
}
} // namespace

void JsonWriter::text(const QString& value) {
    m_bytes += quoteJson(value);
}

void JsonWriter::number(float value) {
    m_bytes += shortestDigits(value);
}

void JsonWriter::number(double value) {
    m_bytes += shortestDigits(value);
}

void JsonWriter::number(qint64 value) {
    m_bytes += shortestDigits(value);
}

void JsonWriter::newLine() {
    if (m_levels.back().count++ > 0) m_bytes += ',';
    m_bytes.append('\n').append(2 * qsizetype(m_levels.size()), ' ');
}

void JsonWriter::begin(char bracket, quint64 id) {
    m_bytes += bracket;
    Level level;
    if (!m_unknown.isEmpty() && !m_levels.empty())
        level.place = id ? QString::number(id, 16) : m_levels.back().childPlace;
    m_levels.push_back(level);
}

void JsonWriter::end(char bracket) {
    const bool empty = m_levels.back().count == 0;
    m_levels.pop_back();
    if (!empty) m_bytes.append('\n').append(2 * qsizetype(m_levels.size()), ' ');
    m_bytes += bracket;
}

void JsonWriter::beginObject(quint64 id) {
    begin('{', id);
}

void JsonWriter::key(const char* name) {
    if (!m_unknown.isEmpty()) m_levels.back().childPlace = m_levels.back().place + '/' + name;
    newLine();
    m_bytes.append('"').append(name).append("\": ");
}

bool JsonWriter::hasUnknownKeysUnder(const char* name) const {
    if (m_unknown.isEmpty()) return false;
    const QString place = m_levels.back().place + '/' + name;
    const auto below = m_unknown.lowerBound(place + '/');
    return m_unknown.contains(place) || (below != m_unknown.end() && below.key().startsWith(place + '/'));
}

void JsonWriter::endObject() {
    const QJsonObject unknown = m_unknown.value(m_levels.back().place);
    for (auto entry = unknown.begin(); entry != unknown.end(); ++entry) {
        newLine();
        const QByteArray inBrackets = QJsonDocument(QJsonArray{entry.value()}).toJson(QJsonDocument::Compact);
        m_bytes += quoteJson(entry.key()) + ": " + inBrackets.mid(1).chopped(1);
    }
    end('}');
}

void JsonWriter::beginList() {
    begin('[', 0);
}

void JsonWriter::item() {
    Level& list = m_levels.back();
    if (!m_unknown.isEmpty()) list.childPlace = list.place + '/' + QString::number(list.count);
    newLine();
}

void JsonWriter::endList() {
    end(']');
}

} // namespace quad
