#pragma once

#include "runtime/base/Progress.h"

#include <QDir>

namespace quad {

/// Copies the player beside this program into `package`, with the libraries, plugins and fonts it needs, their
/// licences, and the `play` script. Linux only.
Status bundlePlayer(const QDir& package, Progress& progress);

} // namespace quad
