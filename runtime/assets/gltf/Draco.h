#pragma once

#include "runtime/assets/Model.h"

namespace quad {

struct DracoAttribute {
    QString name; ///< As in glTF.
    int id = 0;
    bool normalised = false;
};

struct DracoOptions {
    int level = 6; ///< 0 decodes fastest, 10 is smallest.
    int positionBits = 14;
    int normalBits = 10;
    int uvBits = 12;
    int otherBits = 10;
};

struct DracoBlock {
    QByteArray bytes;
    std::vector<DracoAttribute> attributes;
    Primitive decoded; ///< What a reader will get. Accessor counts and bounds must be taken from it.
};

/// Counts and index widths come from the stream: exporters often declare them wrongly.
Primitive decodeDraco(QByteArrayView bytes, const std::vector<DracoAttribute>& attributes);
std::optional<DracoBlock> encodeDraco(const Primitive& primitive, const DracoOptions& options);

} // namespace quad
