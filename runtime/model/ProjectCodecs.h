#pragma once

#include "runtime/model/Project.h"
#include "runtime/model/serialization/TableCodec.h"

namespace quad {

// The types of a project that are not stored as a plain field table.

template <>
struct Codec<Target> {
    static void write(JsonWriter& out, const Target& target) {
        out.text(target.student ? "student" : target.object.toString());
    }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, Target& target) {
        target = {json.toString() == "student", {}};
        if (!target.student) target.object.value = in.id(json);
    }

    static QJsonObject schema(const Field&) { return textSchema("^([0-9a-fA-F]{0,12}|student)$"); }
};

template <>
struct Codec<ModelRef> {
    static void write(JsonWriter& out, const ModelRef& model) { out.text(model.toString()); }

    static void read(JsonReader& in, const QJsonValue& json, const Field&, ModelRef& model) {
        const QString text = json.toString();
        model = text.startsWith("kit:") ? kitModel(text.mid(4)) : ModelRef{{in.id(json)}};
    }

    static QJsonObject schema(const Field&) { return textSchema("^([0-9a-fA-F]{0,12}|kit:.*)$"); }
};

template <>
struct Codec<ObjectPtr> {
    static void write(JsonWriter& out, const ObjectPtr& object);
    static void read(JsonReader& in, const QJsonValue& json, const Field& field, ObjectPtr& object);
    static QJsonObject schema(const Field& field);
};

} // namespace quad
