#pragma once

#include <QJsonObject>
#include <QMap>

namespace quad {

/// Keys of a file that no field table names, by the place of the object that held them. A place starts with the id of
/// the nearest object that has one, so it stays the same when things are reordered or moved.
using UnknownKeys = QMap<QString, QJsonObject>;

} // namespace quad
