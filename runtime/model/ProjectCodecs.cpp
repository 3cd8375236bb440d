#include "runtime/model/ProjectCodecs.h"

namespace quad {

namespace {
template <class... Kind>
QJsonObject objectSchema(const std::variant<Kind...>&) {
    QJsonObject shared = TableRows<Object>::schemas();
    const auto kindOf = [&](const Choice& kind, QJsonObject own) {
        for (const QString& key : shared.keys()) own[key] = true;
        own["kind"] = true;
        return QJsonObject{{"if", QJsonObject{{"properties", QJsonObject{{"kind", QJsonObject{{"const", kind.key}}}}}}},
                           {"then", closedObjectSchema(own)}};
    };
    shared["kind"] = QJsonObject{{"enum", QJsonArray{Kind::kind.key...}}};
    return {{"type", "object"},
            {"properties", shared},
            {"required", QJsonArray{"id", "kind"}},
            {"allOf", QJsonArray{kindOf(Kind::kind, TableRows<Kind>::schemas())...}}};
}
} // namespace

void Codec<ObjectPtr>::write(JsonWriter& out, const ObjectPtr& object) {
    Codec<Object>::write(out, *object);
}

void Codec<ObjectPtr>::read(JsonReader& in, const QJsonValue& json, const Field& field, ObjectPtr& object) {
    Object read;
    Codec<Object>::read(in, json, field, read);
    object = std::move(read);
}

QJsonObject Codec<ObjectPtr>::schema(const Field&) {
    return objectSchema(ObjectData());
}

} // namespace quad
