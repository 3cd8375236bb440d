#pragma once

#include "runtime/model/Id.h"
#include "runtime/model/serialization/JsonReader.h"
#include "runtime/model/serialization/JsonWriter.h"

#include <QColor>
#include <QDate>
#include <QDateTime>
#include <QVector3D>

namespace quad {

/// How a type is stored: `write`, `read` and its JSON `schema`. A type without one cannot be put in a field table.
template <class T>
struct Codec;

inline QJsonObject textSchema(const char* pattern) {
    return {{"type", "string"}, {"pattern", pattern}};
}

template <>
struct Codec<bool> {
    static void write(JsonWriter& out, bool value) { out.raw(value ? "true" : "false"); }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, bool& value) {
        in.expect(json.isBool(), Tr::later("true or false"));
        value = json.toBool();
    }

    static QJsonObject schema(const Field&) { return {{"type", "boolean"}}; }
};

template <class T>
concept StoredNumber = std::is_arithmetic_v<T>;

template <StoredNumber T>
struct Codec<T> {
    static constexpr bool whole = std::is_integral_v<T>;

    static void write(JsonWriter& out, T value) { out.number(std::conditional_t<whole, qint64, T>(value)); }

    static void read(JsonReader& in, const QJsonValue& json, const Field& field, T& value) {
        value = T(in.number(json, field, whole));
    }

    static QJsonObject schema(const Field& field) {
        return {{"type", whole ? "integer" : "number"}, {"minimum", field.min}, {"maximum", field.max}};
    }
};

template <class T>
concept StoredEnum = std::is_enum_v<T>;

template <StoredEnum T>
struct Codec<T> {
    static void write(JsonWriter& out, T value) {
        const Choice choice = choices(value)[size_t(value)];
        out.needFormat(choice.since);
        out.text(choice.key);
    }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, T& value) {
        const auto all = choices(value);
        value = T(in.choice(json, all));
    }

    static QJsonObject schema(const Field&) {
        QJsonArray keys;
        for (const Choice& choice : choices(T())) keys << choice.key;
        return {{"enum", keys}};
    }
};

template <>
struct Codec<QString> {
    static void write(JsonWriter& out, const QString& value) { out.text(value); }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, QString& value) { value = in.text(json); }

    static QJsonObject schema(const Field&) { return {{"type", "string"}}; }
};

/// Empty, or of a size within the field's range.
template <>
struct Codec<QByteArray> {
    static void write(JsonWriter& out, const QByteArray& value) { out.raw('"' + value.toBase64() + '"'); }

    static void read(JsonReader& in, const QJsonValue& json, const Field& field, QByteArray& value) {
        value = in.bytes(json, field);
    }

    static QJsonObject schema(const Field&) { return {{"type", "string"}, {"contentEncoding", "base64"}}; }
};

template <>
struct Codec<QColor> {
    static void write(JsonWriter& out, const QColor& value) { out.text(value.name()); }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, QColor& value) {
        value = QColor::fromString(json.toString());
        in.expect(value.isValid(), Tr::later("a colour such as \"#6fb4e8\""));
    }

    static QJsonObject schema(const Field&) { return {{"type", "string"}}; }
};

template <>
struct Codec<QDate> {
    static void write(JsonWriter& out, QDate value) { out.text(value.toString(Qt::ISODate)); }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, QDate& value) {
        value = QDate::fromString(json.toString(), Qt::ISODate);
        in.expect(value.isValid() || json.toString("?").isEmpty(), Tr::later("a date such as \"2027-03-31\""));
    }

    static QJsonObject schema(const Field&) { return textSchema("^([0-9]{4}-[0-9]{2}-[0-9]{2})?$"); }
};

/// A moment with its offset from UTC. A date alone is the end of that day, wherever it is read.
template <>
struct Codec<QDateTime> {
    static void write(JsonWriter& out, const QDateTime& value) {
        if (value.timeSpec() == Qt::LocalTime && value.time() == QTime(23, 59, 59))
            return Codec<QDate>::write(out, value.date());
        out.needFormat(4);
        out.text(value.toOffsetFromUtc(value.offsetFromUtc()).toString(Qt::ISODate));
    }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, QDateTime& value) {
        const QString text = json.toString("?");
        value = QDateTime::fromString(text.contains('T') ? text : text + "T23:59:59", Qt::ISODate);
        in.expect(value.isValid() || text.isEmpty(),
                  Tr::later("a date such as \"2027-03-31\" or \"2027-03-31T17:00:00+01:00\""));
    }

    static QJsonObject schema(const Field&) {
        return textSchema("^([0-9]{4}-[0-9]{2}-[0-9]{2}(T[0-9:]+(Z|[-+][0-9:]+)?)?)?$");
    }
};

template <>
struct Codec<QVector3D> {
    static void write(JsonWriter& out, QVector3D value) {
        for (int i = 0; i < 3; ++i) {
            out.raw(i > 0 ? ", " : "[");
            out.number(value[i]);
        }
        out.raw("]");
    }

    static void read(JsonReader& in, const QJsonValue& json, const Field& field, QVector3D& value) {
        const QJsonArray array = json.toArray();
        in.expect(array.size() == 3, Tr::later("three numbers in brackets"));
        for (int i = 0; i < 3; ++i) value[i] = float(in.number(array[i], field, false));
    }

    static QJsonObject schema(const Field& field) {
        return {{"type", "array"}, {"items", Codec<float>::schema(field)}, {"minItems", 3}, {"maxItems", 3}};
    }
};

template <class Tag>
struct Codec<Id<Tag>> {
    static void write(JsonWriter& out, Id<Tag> id) { out.text(id.toString()); }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, Id<Tag>& id) { id.value = in.id(json); }

    static QJsonObject schema(const Field&) { return textSchema("^[0-9a-fA-F]{0,12}$"); }
};

/// Its row must leave the default out, since that is how "none" is stored.
template <class T>
struct Codec<std::optional<T>> {
    static void write(JsonWriter& out, const std::optional<T>& value) { Codec<T>::write(out, value.value_or(T())); }

    static void read(JsonReader& in, const QJsonValue& json, const Field& field, std::optional<T>& value) {
        Codec<T>::read(in, json, field, value.emplace());
    }

    static QJsonObject schema(const Field& field) { return Codec<T>::schema(field); }
};

template <class T>
struct Codec<QList<T>> {
    static void write(JsonWriter& out, const QList<T>& list) {
        out.beginList();
        for (const T& item : list) {
            out.item();
            Codec<T>::write(out, item);
        }
        out.endList();
    }

    static void read(JsonReader& in, const QJsonValue& json, const Field& field, QList<T>& list) {
        const QJsonArray array = in.list(json, field);
        list.resize(array.size());
        for (qsizetype i = 0; i < array.size(); ++i) {
            in.enter({nullptr, i});
            Codec<T>::read(in, array[i], Field(), list[i]);
            in.leave();
        }
    }

    static QJsonObject schema(const Field& field) {
        return {{"type", "array"}, {"items", Codec<T>::schema({})}, {"maxItems", field.max}};
    }
};

} // namespace quad
