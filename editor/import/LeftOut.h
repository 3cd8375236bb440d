#pragma once

#include <QString>

namespace quad {

/// Something that an importer did not take.
struct LeftOut {
    QString name, cause;
};

} // namespace quad
