#pragma once

#include <QString>

#include <map>

namespace quad {

/// Where each file of a player is copied from, by its place in the export.
using PlayerFiles = std::map<QString, QString>;

} // namespace quad
