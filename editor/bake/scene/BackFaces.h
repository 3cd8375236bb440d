#pragma once

#include "editor/bake/scene/BakeGeometry.h"

namespace quad {

/// The faces of a model that are there twice, back to back. The two may be cut into triangles in different ways.
struct BackFaces {
    explicit BackFaces(const BakeGeometry& geometry);

    std::vector<bool> hasBack;    ///< For each triangle of either face.
    std::vector<bool> isBack;     ///< For each triangle of the later face.
    std::vector<bool> isDiagonal; ///< For each side that lies inside a face, where its back may have none.

private:
    void matchTriangles(const BakeGeometry& geometry);
    void matchFlatFaces(const BakeGeometry& geometry);
};

} // namespace quad
