#include "runtime/model/ProjectSchema.h"

#include "runtime/model/ProjectJson.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quad {

namespace {

QJsonObject textMatching(const char* pattern) {
    return {{"type", "string"}, {"pattern", pattern}};
}

template <class T>
QJsonObject schemaOf(const Field& field);

template <class T>
QJsonObject propertiesOf() {
    QJsonObject properties;
    T::table([&](auto member, const Field& field) {
        using Member = std::decay_t<decltype(std::declval<T>().*member)>;
        if constexpr (!std::is_same_v<Member, ObjectData>) {
            QJsonObject schema = schemaOf<Member>(field);
            if (*field.label)
                schema["title"] = *field.unit ? QString("%1 (%2)").arg(field.label, field.unit) : field.label;
            if (*field.tip) schema["description"] = field.tip;
            properties[field.key] = schema;
        }
    });
    return properties;
}

QJsonObject closedObject(const QJsonObject& properties) {
    QJsonObject schema{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (properties.contains("id")) schema["required"] = QJsonArray{"id"};
    return schema;
}

template <class... Kind>
QJsonObject objectSchema(const std::variant<Kind...>&) {
    QJsonObject shared = propertiesOf<Object>();
    const auto kindOf = [&](const Choice& kind, QJsonObject own) {
        for (const QString& key : shared.keys()) own[key] = true;
        own["kind"] = true;
        return QJsonObject{{"if", QJsonObject{{"properties", QJsonObject{{"kind", QJsonObject{{"const", kind.key}}}}}}},
                           {"then", closedObject(own)}};
    };
    shared["kind"] = QJsonObject{{"enum", QJsonArray{Kind::kind.key...}}};
    return {{"type", "object"},
            {"properties", shared},
            {"required", QJsonArray{"id", "kind"}},
            {"allOf", QJsonArray{kindOf(Kind::kind, propertiesOf<Kind>())...}}};
}

template <class T>
QJsonObject schemaOf(const Field& field) {
    if constexpr (std::is_same_v<T, bool>)
        return {{"type", "boolean"}};
    else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::optional<float>>)
        return {{"type", std::is_integral_v<T> ? "integer" : "number"}, {"minimum", field.min}, {"maximum", field.max}};
    else if constexpr (std::is_enum_v<T>) {
        QJsonArray keys;
        for (const Choice& choice : choices(T())) keys << choice.key;
        return {{"enum", keys}};
    } else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, QColor>)
        return {{"type", "string"}};
    else if constexpr (std::is_same_v<T, QByteArray>)
        return {{"type", "string"}, {"contentEncoding", "base64"}};
    else if constexpr (std::is_same_v<T, QDate>)
        return textMatching("^([0-9]{4}-[0-9]{2}-[0-9]{2})?$");
    else if constexpr (isId<T>)
        return textMatching("^[0-9a-fA-F]{0,12}$");
    else if constexpr (std::is_same_v<T, ModelRef>)
        return textMatching("^([0-9a-fA-F]{0,12}|kit:.*)$");
    else if constexpr (std::is_same_v<T, Target>)
        return textMatching("^([0-9a-fA-F]{0,12}|student)$");
    else if constexpr (std::is_same_v<T, ObjectPtr>)
        return objectSchema(ObjectData());
    else if constexpr (std::is_same_v<T, QVector3D>)
        return {{"type", "array"}, {"items", schemaOf<float>(field)}, {"minItems", 3}, {"maxItems", 3}};
    else if constexpr (isList<T>)
        return {{"type", "array"}, {"items", schemaOf<typename T::value_type>({})}, {"maxItems", field.max}};
    else
        return closedObject(propertiesOf<T>());
}

} // namespace

QByteArray projectSchema() {
    QJsonObject properties = propertiesOf<Project>();
    properties["format"] = schemaOf<int>({.min = 1, .max = projectFormat});
    QJsonObject schema = closedObject(properties);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = "Quadrangle project";
    schema["required"] = QJsonArray{"format"};
    return QJsonDocument(schema).toJson();
}

} // namespace quad
