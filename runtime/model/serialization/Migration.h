#pragma once

#include <QJsonObject>

#include <span>

namespace quad {

/// One step from a format to the next, on the JSON of a whole file. A format that only adds keys needs none.
struct Migration {
    int from = 1;
    void (*apply)(QJsonObject& root) = nullptr;
};

/// Applies, in the order given, each step that a file of `format` has not been through.
inline void migrate(QJsonObject& root, qint64 format, std::span<const Migration> steps) {
    for (const Migration& step : steps)
        if (step.from >= format) step.apply(root);
}

} // namespace quad
