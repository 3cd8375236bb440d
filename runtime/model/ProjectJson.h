#pragma once

#include "runtime/base/Result.h"
#include "runtime/model/Project.h"

namespace quad {

/// The newest format. A project is saved in the oldest that can hold it, so older versions open what they can.
constexpr int projectFormat = 4;

/// Readable JSON in the order of the field tables. Equal projects give equal bytes.
QByteArray projectToJson(const Project& project);

/// As it stands in a project's file.
QByteArray objectToJson(const Object& object);
/// Missing keys take their defaults. Keys this version does not know are kept, and listed in `unknownKeys`.
Result<Project> projectFromJson(const QByteArray& text, QStringList* unknownKeys = nullptr);

/// The JSON Schema of a project file.
QByteArray projectSchema();

} // namespace quad
