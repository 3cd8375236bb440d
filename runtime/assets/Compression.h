#pragma once

#include "runtime/assets/Model.h"
#include "runtime/base/Progress.h"

namespace quad {

/// How far a decoded primitive may be from its source.
struct Tolerance {
    float position = 0.001F; ///< In the primitive's own units.
    float uv = 1.0F / 4096;
    float normal = 0.02F;
    float colour = 1.0F / 512;
    float weight = 1.0F / 256;
    /// Joint matrices of sample poses, and how far in metres a posed vertex may move.
    std::vector<std::vector<QMatrix4x4>> poses;
    float posed = 0.001F;
};

/// Whether both hold the same triangles, in any order. Triangles without area may be missing from `decoded`.
bool sameSurface(const Primitive& source, const Primitive& decoded, const Tolerance& tolerance);

struct Compressed {
    QByteArray glb;
    int compressed = 0; ///< Primitives that passed at the usual precision,
    int refined = 0;    ///< that needed more,
    int plain = 0;      ///< and that are stored as they were: morphs, tiny ones, and any that never passed.
};

constexpr int defaultDracoLevel = 6;

/// Draco can scramble a mesh or a rig, so every primitive is decoded again and compared with its source.
Result<Compressed> compressModel(const Model& model, int level, Progress& progress);

} // namespace quad
