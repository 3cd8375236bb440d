#include "runtime/model/ProjectJson.h"

#include "runtime/model/ProjectCodecs.h"
#include "runtime/model/serialization/LabelledFile.h"
#include "runtime/model/serialization/Migration.h"

#include <QJsonDocument>

namespace quad {

namespace {
/// In format 2, exam mode was the only way to keep keys from students.
void assessTheExercisesOfAnExam(QJsonObject& root) {
    if (!root.value("edition")["exam"].toBool() || !root.value("exercises").isArray()) return;
    QJsonArray exercises = root.value("exercises").toArray();
    for (QJsonValueRef item : exercises) {
        if (!item.isObject()) continue;
        QJsonObject exercise = item.toObject();
        exercise["assessed"] = true;
        item = exercise;
    }
    root["exercises"] = exercises;
}

/// These two chose how floor was split into regions, and the baker makes none.
void dropTheRegionSettings(QJsonObject& root) {
    if (!root.value("scenes").isArray()) return;
    QJsonArray scenes = root.value("scenes").toArray();
    for (QJsonValueRef item : scenes) {
        QJsonObject scene = item.toObject(), navigation = scene.value("navigation").toObject();
        if (navigation.isEmpty()) continue;
        navigation.remove("partition");
        navigation.remove("mergeRegionArea");
        scene["navigation"] = navigation;
        item = scene;
    }
    root["scenes"] = scenes;
}

constexpr std::array projectMigrations{Migration{2, assessTheExercisesOfAnExam}, Migration{3, dropTheRegionSettings}};
} // namespace

QByteArray projectToJson(const Project& project) {
    JsonWriter out(project.unknownKeys);
    Codec<Project>::write(out, project);
    return withHeader(out, "\"format\": " + QByteArray::number(out.format()));
}

QByteArray objectToJson(const Object& object) {
    const UnknownKeys none;
    JsonWriter out(none);
    Codec<Object>::write(out, object);
    return withHeader(out, {});
}

Result<Project> projectFromJson(const QByteArray& text, QStringList* unknownKeys) {
    return guarded({}, [&] {
        QJsonObject root = parseJsonObject(text).orThrow();
        const qint64 format = root.take("format").toInteger();
        if (format < 1) refuse(Tr::tr("This is not a Quadrangle project: it has no format number."));
        if (format > projectFormat)
            refuse(Tr::tr("The project was saved by a newer Quadrangle (format %1; this one reads up to %2). Update "
                          "Quadrangle to open it.")
                       .arg(format)
                       .arg(projectFormat));
        migrate(root, format, projectMigrations);
        Project project;
        JsonReader in(text);
        Codec<Project>::read(in, root, {}, project);
        project.unknownKeys = in.unknownKeys();
        if (unknownKeys) *unknownKeys = in.unknownPaths();
        return project;
    });
}

QByteArray projectSchema() {
    QJsonObject properties = TableRows<Project>::schemas();
    properties["format"] = Codec<int>::schema({.min = 1, .max = projectFormat});
    QJsonObject schema = closedObjectSchema(properties);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = "Quadrangle project";
    schema["required"] = QJsonArray{"format"};
    return QJsonDocument(schema).toJson();
}

} // namespace quad
