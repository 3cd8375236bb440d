#include "runtime/model/ProjectJson.h"

#include "runtime/model/TableJson.h"

namespace quad {

QString rangeProblem(const Field& field, double value) {
    // Compared as floats, because that is how the limits themselves get stored.
    if (value >= field.min && value <= field.max) return {};
    if (std::abs(value) < 1e30 && float(value) >= float(field.min) && float(value) <= float(field.max)) return {};
    return Tr::tr("%1 is outside the range %2 to %3").arg(value).arg(field.min).arg(field.max);
}

QByteArray projectToJson(const Project& project) {
    TableWriter writer;
    writer.value(project);
    writer.out[writer.out.indexOf(formatPlaceholder)] = char('0' + writer.format);
    return writer.out + '\n';
}

Result<Project> projectFromJson(const QByteArray& text, QStringList* unknownKeys) {
    return guarded({}, [&] {
        const QJsonObject root = parseJsonObject(text).orThrow();
        const qint64 format = root["format"].toInteger();
        if (format < 1) refuse(Tr::tr("This is not a Quadrangle project: it has no format number."));
        if (format > projectFormat)
            refuse(Tr::tr("The project was saved by a newer Quadrangle (format %1; this one reads up to %2). Update "
                          "Quadrangle to open it.")
                       .arg(format)
                       .arg(projectFormat));
        Project project;
        TableReader reader;
        reader.text = text;
        reader.value(project, root, {});
        if (unknownKeys) *unknownKeys = reader.unknown;
        return project;
    });
}

} // namespace quad
