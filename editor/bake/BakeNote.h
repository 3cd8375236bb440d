#pragma once

#include <QVector3D>

namespace quad {

/// Something untidy that a bake put right.
struct BakeNote {
    enum class Kind { Sky, ReversedFace, Speck, ClosedGap };

    Kind kind = Kind::Sky;
    quint64 model = 0; ///< The key of a PlacedGeometry.
    int part = 0;      ///< Counting only the parts that are baked.
    QVector3D position;
};

/// `name` is that of the object, or of its part.
QString describe(const BakeNote& note, const QString& name);

} // namespace quad
