#pragma once

#include "runtime/assets/gltf/GltfFile.h"

namespace quad {

/// Nothing for points and lines, which are not drawn.
std::optional<Primitive> readPrimitive(GltfFile& file, const QJsonObject& json);

/// Stores the attribute with this glTF name. Others than the ones a Primitive holds are ignored.
void setAttribute(Primitive& primitive, const QString& name, const Values& values);
/// The attributes a primitive has, under their glTF names.
std::vector<std::pair<QString, Values>> attributesOf(const Primitive& primitive);
/// Refuses bad lengths, indices and positions; repairs normals and weights.
void settle(Primitive& primitive);

template <class Vector>
Values valuesOf(const std::vector<Vector>& vectors) {
    constexpr size_t width = sizeof(Vector) / sizeof(vectors[0][0]);
    Values values{std::vector<float>(vectors.size() * width), width};
    for (size_t i = 0; i < values.numbers.size(); ++i) values.numbers[i] = vectors[i / width][int(i % width)];
    return values;
}

/// Components that `values` lacks are taken from `fill`.
template <class Vector>
std::vector<Vector> vectorsOf(const Values& values, Vector fill = {}) {
    constexpr size_t width = sizeof(Vector) / sizeof(fill[0]);
    std::vector<Vector> vectors(values.count(), fill);
    for (size_t i = 0; i < vectors.size(); ++i)
        for (size_t c = 0; c < std::min(width, values.width); ++c) {
            const float number = values.numbers[i * values.width + c];
            if constexpr (std::is_same_v<Vector, Joints>)
                vectors[i][c] = number >= 0 && number < 65535 ? quint16(number) : 65535;
            else
                vectors[i][int(c)] = number;
        }
    return vectors;
}

} // namespace quad
