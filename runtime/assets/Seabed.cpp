#include "runtime/assets/Seabed.h"

namespace quad {

namespace {

constexpr int soundings = 192;

/// Corners are in cells across and metres deep.
void soundTriangle(const std::array<QVector3D, 3>& at, std::vector<float>& depths) {
    const float area = cross(at[1] - at[0], at[2] - at[0]).y();
    if (!std::isnormal(area)) return;
    Box box;
    for (const QVector3D corner : at) box.add(corner);
    for (int z = std::max(0, int(std::ceil(box.low.z()))); z < soundings && float(z) <= box.high.z(); ++z)
        for (int x = std::max(0, int(std::ceil(box.low.x()))); x < soundings && float(x) <= box.high.x(); ++x) {
            const QVector3D here(float(x), 0, float(z));
            const float a = cross(at[1] - here, at[2] - here).y() / area,
                        b = cross(at[2] - here, at[0] - here).y() / area;
            float& depth = depths[size_t(z) * soundings + x];
            if (a >= 0 && b >= 0 && a + b <= 1)
                depth =
                    std::min(depth, std::max(Seabed::highest, a * at[0].y() + b * at[1].y() + (1 - a - b) * at[2].y()));
        }
}

} // namespace

Seabed soundSeabed(const std::vector<const SceneIndex::Entry*>& models, float level) {
    Box land{{-1, 0, -1}, {1, 0, 1}};
    for (const SceneIndex::Entry* model : models) land.add(model->bounds);
    const float side = std::max(land.size().x(), land.size().z()) * 1.5F, cell = side / soundings;
    Seabed seabed{QImage(soundings, soundings, QImage::Format_Grayscale8),
                  {land.centre() - QVector3D(side, 0, side) / 2, land.centre() + QVector3D(side, 0, side) / 2}};
    std::vector<float> depths(size_t(soundings) * soundings, infinity);
    for (const SceneIndex::Entry* model : models)
        for (const Part& part : model->shape->parts()) {
            const QMatrix4x4 transform = model->shown.transform * part.transform;
            const Primitive& p = *part.primitive;
            for (size_t i = 0; i < p.indices.size() && isDrawn(part.role); i += 3) {
                std::array<QVector3D, 3> at;
                for (size_t c = 0; c < 3; ++c) {
                    const QVector3D world = transform.map(p.positions[p.indices[i + c]]);
                    at[c] = flat(world - seabed.region.low) / cell + QVector3D(-0.5F, level - world.y(), -0.5F);
                }
                soundTriangle(at, depths);
            }
        }
    std::vector<bool> sounded(depths.size());
    for (size_t i = 0; i < depths.size(); ++i) sounded[i] = depths[i] < infinity;
    // Steep enough to reach the full depth before the picture's edge.
    const float fall = (Seabed::deepest - Seabed::highest) / (soundings / 6.0F - 1);
    for (const int way : {1, -1})
        for (int i = way > 0 ? soundings + 1 : int(depths.size()) - soundings - 2;
             i > soundings && i < int(depths.size()) - soundings - 1; i += way)
            for (const int back : {1, soundings - 1, soundings, soundings + 1})
                if (!sounded[i])
                    depths[i] = std::min(depths[i],
                                         depths[i - way * back] + fall * (back == 1 || back == soundings ? 1 : 1.414F));
    for (int i = 0; i < int(depths.size()); ++i)
        seabed.depths.scanLine(i / soundings)[i % soundings] =
            uchar(255 * (std::min(depths[i], Seabed::deepest) - Seabed::highest) / (Seabed::deepest - Seabed::highest));
    return seabed;
}

} // namespace quad
