#pragma once

#include "runtime/base/Files.h"
#include "runtime/base/Json.h"
#include "runtime/model/ProjectJson.h"

#include <QJsonArray>
#include <QSet>

#include <charconv>

namespace quad {

/// Stands for the format until the whole project has been seen.
constexpr char formatPlaceholder = '?';

/// Writes any struct with a field table, in the order of its rows. Equal values give equal bytes.
class TableWriter {
public:
    QByteArray out;
    int format = 1;

    template <class T>
    void value(const T& v) {
        if constexpr (std::is_same_v<T, bool>)
            out += v ? "true" : "false";
        else if constexpr (std::is_arithmetic_v<T>) {
            std::array<char, 64> text{};
            out.append(text.data(), std::to_chars(text.data(), text.data() + text.size(), v + 0).ptr - text.data());
        } else if constexpr (std::is_enum_v<T>) {
            if constexpr (std::is_same_v<T, AssetKind>) format = std::max(format, v > AssetKind::Video ? 2 : 1);
            out += quoteJson(keyOf(v));
        } else if constexpr (std::is_same_v<T, QByteArray>)
            out += '"' + v.toBase64() + '"';
        else if constexpr (std::is_same_v<T, std::optional<float>>)
            value(v.value_or(0));
        else if constexpr (std::is_same_v<T, Target>)
            out += quoteJson(v.student ? "student" : v.object.toString());
        else if constexpr (std::is_same_v<T, QString>)
            out += quoteJson(v);
        else if constexpr (std::is_same_v<T, QColor>)
            out += quoteJson(v.name());
        else if constexpr (std::is_same_v<T, QDate>)
            out += quoteJson(v.toString(Qt::ISODate));
        else if constexpr (isId<T> || std::is_same_v<T, ModelRef>)
            out += quoteJson(v.toString());
        else if constexpr (std::is_same_v<T, ObjectPtr>)
            value(*v);
        else if constexpr (std::is_same_v<T, QVector3D>) {
            for (int i = 0; i < 3; ++i) {
                out += i ? ", " : "[";
                value(v[i]);
            }
            out += ']';
        } else if constexpr (std::is_same_v<T, ObjectData>) {
            format = std::max(format, v.index() < kindsInFormatOne ? 1 : 2);
            std::visit(
                [&](const auto& kind) {
                    out += quoteJson(kind.kind.key);
                    members(kind);
                },
                v);
        } else if constexpr (isList<T>) {
            nested('[', ']', [&] {
                for (const auto& item : v) {
                    newItem();
                    value(item);
                }
            });
        } else {
            nested('{', '}', [&] {
                if constexpr (std::is_same_v<T, Project>) {
                    key("format");
                    out += formatPlaceholder;
                }
                members(v);
            });
        }
    }

private:
    template <class T>
    void members(const T& v) {
        T::table([&](auto member, const Field& field) {
            static const T defaults;
            // Bookkeeping that holds nothing would only clutter the file.
            const bool bookkeeping =
                (std::is_same_v<T, Object> || std::is_same_v<T, Asset>)&&field.edit == Edit::Hidden &&
                !std::is_enum_v<std::decay_t<decltype(v.*member)>>;
            if ((bookkeeping || field.since > 1) && v.*member == defaults.*member) return;
            format = std::max(format, field.since);
            key(field.key);
            value(v.*member);
        });
    }

    void nested(char open, char close, const auto& fill) {
        out += open;
        ++m_depth;
        m_first = true;
        fill();
        --m_depth;
        if (!m_first) out.append('\n').append(2 * m_depth, ' ');
        m_first = false;
        out += close;
    }

    void newItem() {
        out.append(m_first ? "\n" : ",\n").append(2 * m_depth, ' ');
        m_first = false;
    }

    void key(const char* name) {
        newItem();
        out.append('"').append(name).append("\": ");
    }

    int m_depth = 0;
    bool m_first = true;
};

/// Reads any struct with a field table. It refuses, naming the line and the key, what does not fit.
class TableReader {
public:
    QStringList unknown;
    QByteArray text;

    template <class T>
    void value(T& v, const QJsonValue& json, const Field& field) {
        if constexpr (std::is_same_v<T, bool>) {
            expect(json.isBool(), Tr::later("true or false"));
            v = json.toBool();
        } else if constexpr (std::is_arithmetic_v<T>) {
            expect(json.isDouble(), Tr::later("a number"));
            if (const QString problem = rangeProblem(field, json.toDouble()); !problem.isEmpty()) fail(problem);
            expect(!std::is_integral_v<T> || json.toDouble() == std::floor(json.toDouble()),
                   Tr::later("a whole number"));
            v = T(json.toDouble());
        } else if constexpr (std::is_enum_v<T>) {
            const auto all = choices(v);
            v = T(choose(all, json));
        } else if constexpr (std::is_same_v<T, QString>) {
            expect(json.isString(), Tr::later("text in quotes"));
            v = json.toString();
        } else if constexpr (std::is_same_v<T, QByteArray>) {
            const auto decoded =
                QByteArray::fromBase64Encoding(json.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
            expect(json.isString() && decoded &&
                       (decoded.decoded.isEmpty() || double(decoded.decoded.size()) == field.max),
                   Tr::later("samples as the editor writes them"));
            v = decoded.decoded;
        } else if constexpr (std::is_same_v<T, std::optional<float>>) {
            value(v.emplace(), json, field);
        } else if constexpr (std::is_same_v<T, Target>) {
            v = {json.toString() == "student", {}};
            if (!v.student) value(v.object, json, field);
        } else if constexpr (std::is_same_v<T, QColor>) {
            v = QColor::fromString(json.toString());
            expect(v.isValid(), Tr::later("a colour such as \"#6fb4e8\""));
        } else if constexpr (std::is_same_v<T, QDate>) {
            v = QDate::fromString(json.toString(), Qt::ISODate);
            expect(v.isValid() || json.toString("?").isEmpty(), Tr::later("a date such as \"2027-03-31\""));
        } else if constexpr (isId<T>) {
            const auto id = parseIdValue(json.toString());
            expect(json.isString() && id, Tr::later("an id of up to 12 hex digits"));
            v.value = *id;
        } else if constexpr (std::is_same_v<T, ModelRef>) {
            v = {};
            if (json.toString().startsWith("kit:"))
                v.kit = json.toString().mid(4);
            else
                value(v.asset, json, field);
        } else if constexpr (std::is_same_v<T, ObjectPtr>) {
            Object object;
            value(object, json, field);
            v = std::move(object);
        } else if constexpr (std::is_same_v<T, QVector3D>) {
            const QJsonArray array = json.toArray();
            expect(array.size() == 3, Tr::later("three numbers in brackets"));
            for (int i = 0; i < 3; ++i) value(v[i], array[i], field);
        } else if constexpr (isList<T>) {
            expect(json.isArray(), Tr::later("a list in brackets"));
            const QJsonArray array = json.toArray();
            if (double(array.size()) > field.max)
                fail(Tr::tr("the list is longer than the limit of %1").arg(field.max));
            v.resize(array.size());
            for (qsizetype i = 0; i < array.size(); ++i) {
                m_path.push_back({nullptr, i});
                value(v[i], array[i], Field());
                m_path.pop_back();
            }
        } else {
            expect(json.isObject(), Tr::later("an object in braces"));
            const QJsonObject object = json.toObject();
            std::vector<const char*> known;
            if constexpr (std::is_same_v<T, Project>) known.push_back("format");
            members(v, object, known);
            if constexpr (requires { v.id; }) claim(v.id);
            if constexpr (std::is_same_v<T, Asset>)
                if (!staysInside(v.path)) fail(Tr::tr("the path “%1” leaves the project folder").arg(v.path));
            if (qsizetype(known.size()) == object.size()) return;
            for (const QString& key : object.keys())
                if (std::ranges::none_of(known, [&](const char* k) { return key == QLatin1String(k); }))
                    unknown << (m_path.empty() ? key : path() + '.' + key);
        }
    }

private:
    template <class T>
    void members(T& v, const QJsonObject& object, std::vector<const char*>& known) {
        T::table([&](auto member, const Field& field) {
            const QJsonValue json = object[QLatin1String(field.key)];
            if (!json.isUndefined()) known.push_back(field.key);
            constexpr bool isKind = std::is_same_v<std::decay_t<decltype(v.*member)>, ObjectData>;
            if (!isKind && (json.isUndefined() || json.isNull())) return;
            m_path.push_back({field.key, 0});
            if constexpr (isKind)
                chooseKind(v.*member, json, std::make_index_sequence<std::variant_size_v<ObjectData>>());
            else
                value(v.*member, json, field);
            m_path.pop_back();
            if constexpr (isKind) std::visit([&](auto& kind) { this->members(kind, object, known); }, v.*member);
        });
    }

    template <size_t... I>
    void chooseKind(ObjectData& data, const QJsonValue& json, std::index_sequence<I...>) {
        const size_t index = choose(std::array{std::variant_alternative_t<I, ObjectData>::kind...}, json);
        ((index == I ? void(data.emplace<I>()) : void()), ...);
    }

    size_t choose(std::span<const Choice> all, const QJsonValue& json) {
        QStringList keys;
        for (const Choice& choice : all) {
            if (json.toString().trimmed().compare(QLatin1String(choice.key), Qt::CaseInsensitive) == 0)
                return size_t(keys.size());
            keys << choice.key;
        }
        fail(Tr::tr("it must be one of %1").arg(keys.join(", ")));
    }

    template <class IdType>
    void claim(IdType& id) {
        if (!id) fail(Tr::tr("it has no id"));
        if (m_ids.contains(id.value)) fail(Tr::tr("the id %1 is used twice").arg(id.toString()));
        m_ids << id.value;
    }

    void expect(bool ok, const char* what) {
        if (!ok) fail(Tr::tr("it must be %1").arg(Tr::tr(what)));
    }

    [[noreturn]] void fail(const QString& why) {
        refuse(Tr::tr("Line %1: at %2, %3.").arg(QString::number(lineInJson(text, m_path)), path(), why));
    }

    QString path() const {
        QString dotted;
        for (const JsonStep& step : m_path)
            dotted += step.key ? '.' + QString(step.key) : QString("[%1]").arg(step.index);
        return dotted.mid(1);
    }

    std::vector<JsonStep> m_path;
    QSet<quint64> m_ids;
};

template <class T>
QByteArray tableToJson(const T& value) {
    TableWriter writer;
    writer.value(value);
    return writer.out + '\n';
}

/// Missing keys take their defaults, and unknown ones are passed over.
template <class T>
Result<T> tableFromJson(const QByteArray& text) {
    return guarded({}, [&] {
        T value;
        TableReader reader;
        reader.text = text;
        reader.value(value, parseJsonObject(text).orThrow(), {});
        return value;
    });
}

/// For a file that people handle. It starts with what it is and its format, which `Stored` names as `signature` and
/// `format`.
template <class Stored>
QByteArray signedJson(const Stored& value) {
    const QByteArray body = tableToJson(value);
    return QByteArray("{\n  \"quadrangle\": \"") + Stored::signature +
           "\",\n  \"format\": " + QByteArray::number(Stored::format) + (body.startsWith("{}") ? "" : ",") +
           body.mid(1);
}

/// `notOne` is the cause given for a file of another kind.
template <class Stored>
Result<Stored> readSignedJson(const QString& path, qint64 limit, const QString& notOne) {
    return guarded(path, [&] {
        TableReader reader;
        reader.text = readFile(path, limit).orThrow();
        if (!toUtf8(reader.text.left(4096)).trimmed().startsWith('{')) refuse(notOne);
        const QJsonObject root = parseJsonObject(reader.text).orThrow();
        if (root["quadrangle"].toString() != QLatin1String(Stored::signature) || root["format"].toInteger() < 1)
            refuse(notOne);
        if (root["format"].toInteger() > Stored::format)
            refuse(Tr::tr("It was made by a newer Quadrangle. Update Quadrangle to open it."));
        Stored value;
        reader.value(value, root, {});
        return value;
    });
}

} // namespace quad
