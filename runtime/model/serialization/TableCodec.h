#pragma once

#include "runtime/model/serialization/Codec.h"

namespace quad {

/// The rows of a field table as the keys of one JSON object. A row that is a variant stores its alternative's `kind`
/// under its own key, and that alternative's rows beside it.
template <class T>
struct TableRows {
    static void write(JsonWriter& out, const T& value) {
        [[maybe_unused]] static const T defaults;
        T::table([&](auto member, const Field& field) {
            if (field.omitDefault && value.*member == defaults.*member && !out.hasUnknownKeysUnder(field.key)) return;
            out.needFormat(field.since);
            out.key(field.key);
            writeRow(out, value.*member);
        });
    }

    /// Missing keys keep their defaults. Those that are found are added to `known`.
    static void read(JsonReader& in, const QJsonObject& object, T& value, std::vector<const char*>& known) {
        T::table([&](auto member, const Field& field) {
            const QJsonValue json = object[QLatin1String(field.key)];
            if (!json.isUndefined()) known.push_back(field.key);
            readRow(in, object, json, field, value.*member, known);
        });
    }

    /// Without the rows that are variants.
    static QJsonObject schemas() {
        QJsonObject properties;
        T::table([&]<class Member, class Owner>(Member Owner::*, const Field& field) {
            if constexpr (requires { Codec<Member>::schema(field); }) {
                QJsonObject schema = Codec<Member>::schema(field);
                if (*field.label)
                    schema["title"] = *field.unit ? QString("%1 (%2)").arg(field.label, field.unit) : field.label;
                if (*field.tip) schema["description"] = field.tip;
                properties[field.key] = schema;
            }
        });
        return properties;
    }

private:
    template <class Member>
    static void writeRow(JsonWriter& out, const Member& member) {
        Codec<Member>::write(out, member);
    }

    template <class... Kinds>
    static void writeRow(JsonWriter& out, const std::variant<Kinds...>& variant) {
        const auto writeKind = [&out]<class Kind>(const Kind& chosen) {
            out.needFormat(Kind::kind.since);
            out.text(Kind::kind.key);
            TableRows<Kind>::write(out, chosen);
        };
        std::visit(writeKind, variant);
    }

    template <class Member>
    static void readRow(JsonReader& in, const QJsonObject&, const QJsonValue& json, const Field& field, Member& member,
                        std::vector<const char*>&) {
        if (json.isUndefined() || json.isNull()) return;
        in.enter({field.key, 0});
        Codec<Member>::read(in, json, field, member);
        in.leave();
    }

    template <class... Kinds>
    static void readRow(JsonReader& in, const QJsonObject& object, const QJsonValue& json, const Field& field,
                        std::variant<Kinds...>& variant, std::vector<const char*>& known) {
        using Make = std::variant<Kinds...> (*)();
        constexpr std::array<Make, sizeof...(Kinds)> makers{[] { return std::variant<Kinds...>(Kinds()); }...};
        in.enter({field.key, 0});
        variant = makers[in.choice(json, std::array{Kinds::kind...})]();
        in.leave();
        std::visit([&]<class Kind>(Kind& chosen) { TableRows<Kind>::read(in, object, chosen, known); }, variant);
    }
};

inline QJsonObject closedObjectSchema(const QJsonObject& properties) {
    QJsonObject schema{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (properties.contains("id")) schema["required"] = QJsonArray{"id"};
    return schema;
}

template <class T>
concept HasOwnId = requires(T value) {
    value.id;
};

/// A struct may have `QString fault() const`, which says why what was read cannot be used.
template <HasTable T>
struct Codec<T> {
    static void write(JsonWriter& out, const T& value) {
        if constexpr (HasOwnId<T>)
            out.beginObject(value.id.value);
        else
            out.beginObject(0);
        TableRows<T>::write(out, value);
        out.endObject();
    }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, T& value) {
        const QJsonObject object = in.beginObject(json, HasOwnId<T>);
        std::vector<const char*> known;
        TableRows<T>::read(in, object, value, known);
        in.endObject(object, known, HasOwnId<T>);
        if constexpr (requires { value.fault(); })
            if (const QString fault = value.fault(); !fault.isEmpty()) in.fail(fault);
    }

    static QJsonObject schema(const Field&) { return closedObjectSchema(TableRows<T>::schemas()); }
};

template <HasTable T>
QByteArray tableToJson(const T& value) {
    JsonWriter out;
    Codec<T>::write(out, value);
    return out.bytes() + '\n';
}

/// Missing keys take their defaults, and unknown ones are passed over.
template <HasTable T>
Result<T> tableFromJson(const QByteArray& text) {
    return guarded({}, [&] {
        T value;
        JsonReader in(text);
        Codec<T>::read(in, parseJsonObject(text).orThrow(), {}, value);
        return value;
    });
}

} // namespace quad
