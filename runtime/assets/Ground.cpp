#include "runtime/assets/Ground.h"

#include "runtime/assets/kit/Parts.h"
#include "runtime/geometry/Polygon.h"

#include <QtEndian>

namespace quad {

namespace {

constexpr float seabed = -4, sandLine = 1.3F;

float eased(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

/// Projects store only the seed, so this must give the same island in every version. `at` runs from -1 to 1.
float grownHeight(const Terrain& terrain, QVector3D at) {
    const auto chance = [&](int n) { return Builder::noise(terrain.seed * 131 + n); };
    const float angle = radians(headingOf(at));
    float coast = 0.75F;
    for (int wave = 2; wave <= 7; ++wave)
        coast += 0.085F / float(wave) * (1 + 0.5F * chance(wave)) * sine(float(wave) * angle + pi * chance(wave + 10));
    const float out = at.length() / coast;
    float height = Ground::plateau - 1.9F * eased(0.8F, 0.9F, out) - 1.1F * std::max(0.0F, (out - 0.88F) / 0.12F) -
                   2 * eased(1.05F, 1.25F, out);
    for (int hill = 0; hill < 4; ++hill) {
        const QVector3D top =
            facing(120 + 40 * float(hill) + 14 * chance(hill + 20)) * coast * (0.8F + 0.04F * chance(hill + 30));
        const float rough =
            1 + 0.14F * Builder::noise(int(std::lround(at.x() * 64)) * 977 + int(std::lround(at.z() * 64)));
        height += terrain.hills * rough * (0.7F + 0.3F * chance(hill + 40)) * eased(0.2F, 0, (at - top).length());
    }
    return std::max(seabed, height);
}

struct Cell {
    int first; ///< The sample at its lowest x and z.
    float u, v;
};

Cell cellAt(const Terrain& terrain, QVector3D position) {
    const auto across = [&](float at) {
        return std::clamp((at / terrain.size + 0.5F) * Terrain::cells, 0.0F, Terrain::cells - 1e-3F);
    };
    const float x = across(position.x()), z = across(position.z());
    return {int(z) * Terrain::side + int(x), x - std::floor(x), z - std::floor(z)};
}

/// The value of the two triangles of a cell.
template <class At>
auto interpolated(Cell cell, const At& at) {
    const int a = cell.first, b = a + 1, c = a + Terrain::side, d = c + 1;
    return cell.u + cell.v <= 1 ? at(a) * (1 - cell.u - cell.v) + at(b) * cell.u + at(c) * cell.v
                                : at(d) * (cell.u + cell.v - 1) + at(b) * (1 - cell.v) + at(c) * (1 - cell.u);
}

void layTrail(Builder& b, const Ground& ground, const Trail& trail, float lift) {
    std::vector<QVector3D> line;
    const float step = ground.terrain().size / Terrain::cells / 2;
    for (qsizetype i = 0; i + 1 < trail.points.size() && line.size() < 4000; ++i) {
        const QVector3D from = flat(trail.points[i]), to = flat(trail.points[i + 1]);
        const int pieces = std::min(200, int(std::ceil((to - from).length() / step)));
        for (int piece = line.empty() ? 0 : 1; piece <= pieces && pieces > 0; ++piece)
            line.push_back(lerp(from, to, float(piece) / float(pieces)));
    }
    const auto edge = [&](size_t i, float side) {
        const QVector3D along = line[std::min(i + 1, line.size() - 1)] - line[i ? i - 1 : 0];
        const QVector3D at = line[i] + unit(cross(up, along)) * side * trail.width / 2;
        return at + up * (std::max(ground.heightAt(at), ground.heightAt(line[i]) - 0.05F) + lift);
    };
    for (size_t i = 0; i + 1 < line.size(); ++i)
        b.face({edge(i, 1), edge(i, -1), edge(i + 1, -1), edge(i + 1, 1)}, trail.colour.rgb());
}

} // namespace

Ground::Ground(const Terrain& terrain) : m_terrain(terrain), m_grown(Terrain::samples), m_heights(Terrain::samples) {
    const bool sculpted = terrain.sculpted.size() == 2 * Terrain::samples;
    for (int i = 0; i < Terrain::samples; ++i) {
        m_grown[i] = grownHeight(terrain, flat(sample(i)) * 2 / terrain.size);
        m_heights[i] =
            m_grown[i] + (sculpted ? float(qFromLittleEndian<qint16>(terrain.sculpted.constData() + 2 * i)) / 100 : 0);
    }
}

QVector3D Ground::sample(int index) const {
    const int row = index / Terrain::side, column = index % Terrain::side;
    return {(float(column) / Terrain::cells - 0.5F) * m_terrain.size, m_heights[index],
            (float(row) / Terrain::cells - 0.5F) * m_terrain.size};
}

void Ground::setHeight(int index, float height) {
    if (m_terrain.sculpted.size() != 2 * Terrain::samples) m_terrain.sculpted.fill(0, 2 * Terrain::samples);
    const auto added =
        qint16(std::lround(std::clamp((std::max(height, seabed) - m_grown[index]) * 100, -32000.0F, 32000.0F)));
    qToLittleEndian(added, m_terrain.sculpted.data() + 2 * index);
    m_heights[index] = m_grown[index] + float(added) / 100;
}

void Ground::paint(int index, const QColor& colour, float cover) {
    if (m_terrain.painted.size() != 4 * Terrain::samples) m_terrain.painted.fill(0, 4 * Terrain::samples);
    auto* rgba = reinterpret_cast<uchar*>(m_terrain.painted.data()) + 4 * index;
    const float kept = float(rgba[3]) / 255 * (1 - cover), total = colour.isValid() ? kept + cover : kept;
    const std::array fresh{colour.red(), colour.green(), colour.blue()};
    for (size_t c = 0; c < 3 && colour.isValid() && total > 0; ++c)
        rgba[c] = uchar(std::lround((float(rgba[c]) * kept + float(fresh[c]) * cover) / total));
    rgba[3] = uchar(std::lround(total * 255));
}

float Ground::heightAt(QVector3D position) const {
    return interpolated(cellAt(m_terrain, position), [this](int i) { return m_heights[i]; });
}

float distanceFromEdge(const Trail& trail, QVector3D position) {
    return distanceToSides(spanOf(trail.points), false, position) - trail.width / 2;
}

bool Ground::nearTrail(QVector3D position, float margin) const {
    return std::ranges::any_of(m_terrain.trails,
                               [&](const Trail& trail) { return distanceFromEdge(trail, position) < margin; });
}

QRgb Ground::paintedOver(QVector3D position, QRgb natural) const {
    const QVector3D colour = interpolated(cellAt(m_terrain, position), [&](int i) {
        const auto* rgba = reinterpret_cast<const uchar*>(m_terrain.painted.constData()) + 4 * i;
        const QRgb mix = kit::mixed(natural, qRgb(rgba[0], rgba[1], rgba[2]), float(rgba[3]) / 255);
        return QVector3D(float(qRed(mix)), float(qGreen(mix)), float(qBlue(mix)));
    });
    return qRgb(int(colour.x()), int(colour.y()), int(colour.z()));
}

Model Ground::model() const {
    using namespace palette;
    Builder b;
    if (m_terrain.painted.size() == 4 * Terrain::samples)
        b.shade = [this](QVector3D at, QRgb natural) { return paintedOver(at, natural); };
    for (int first = 0; first < Terrain::samples - Terrain::side; ++first)
        for (int half = 0; half < 2 && first % Terrain::side < Terrain::cells; ++half) {
            const std::vector triangle{sample(half ? first + Terrain::side + 1 : first),
                                       sample(half ? first + 1 : first + Terrain::side),
                                       sample(half ? first + Terrain::side : first + 1)};
            const float level = unit(cross(triangle[1] - triangle[0], triangle[2] - triangle[0])).y(),
                        speckle = Builder::noise(2 * first + half);
            const QRgb green =
                kit::mixed(grass, leaf, 0.1F + 0.05F * speckle + 0.7F * eased(plateau, plateau + 9, triangle[0].y()));
            // Cut along the contours, so that the beach has a clean edge.
            if (const auto land = clipped(triangle, up, sandLine); land.size() >= 3)
                b.face(land, level < 0.72F ? kit::mixed(grey, stone, 0.5F + 0.4F * speckle) : green);
            if (const auto beach = clipped(clipped(triangle, -up, -sandLine), up, seabed + 1.5F); beach.size() >= 3)
                b.face(beach, kit::mixed(sand, stone, 0.08F + 0.08F * speckle));
        }
    b.shade = nullptr;
    Builder trails;
    for (qsizetype i = 0; i < m_terrain.trails.size(); ++i)
        layTrail(trails, *this, m_terrain.trails[i], 0.05F + 0.008F * float(i % 4));
    Model model = b.finish();
    // They lie a little above the ground, and their edges would stop a wheelchair.
    addPart(model, trails.finish(), MeshRole::IgnoredByBake);
    return model;
}

} // namespace quad
