#pragma once

#include <QByteArray>

namespace quad {

/// The JSON Schema (draft 7) of a project file, made from the field tables.
QByteArray projectSchema();

} // namespace quad
