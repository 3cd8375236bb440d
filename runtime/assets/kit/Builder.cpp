#include "runtime/assets/kit/Builder.h"

#include "runtime/base/Hash.h"

namespace quad {

QVector3D linearColour(QRgb colour) {
    static const auto linear = [] {
        std::array<float, 256> table{};
        for (size_t byte = 0; byte < table.size(); ++byte) {
            const float v = float(byte) / 255;
            table[byte] = v <= 0.04045F ? v / 12.92F : std::pow((v + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    return {linear[size_t(qRed(colour))], linear[size_t(qGreen(colour))], linear[size_t(qBlue(colour))]};
}

void addPart(Model& model, Model part, MeshRole role, const QString& name) {
    model.nodes.push_back({.name = name, .mesh = int(model.meshes.size()), .role = role});
    model.meshes.push_back(std::move(part.meshes[0]));
}

float Builder::noise(int seed) {
    return float(Hasher().add(seed, seed).value() >> 48) / 32768 - 1;
}

void Builder::face(const std::vector<QVector3D>& corners, QRgb colour) {
    Primitive& p = m_primitives[glowing];
    const auto first = quint32(p.positions.size());
    QVector3D normal;
    for (size_t i = 2; i < corners.size(); ++i)
        normal += cross(transform.mapVector(corners[i - 1] - corners[0]), transform.mapVector(corners[i] - corners[0]));
    normal = normal.isNull() ? up : unit(normal);
    const QVector3D plain = linearColour(colour);
    for (const QVector3D corner : corners) {
        p.positions.push_back(transform.map(corner));
        p.normals.push_back(normal);
        p.colours.emplace_back(shade ? linearColour(shade(corner, colour)) : plain, 1);
        p.joints.push_back({joint, 0, 0, 0});
        p.weights.emplace_back(1, 0, 0, 0);
    }
    for (quint32 i = 2; i < corners.size(); ++i) p.indices.insert(p.indices.end(), {first, first + i - 1, first + i});
}

void Builder::outward(std::vector<QVector3D> corners, QVector3D inside, QRgb colour) {
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.front() == corners.back()) corners.pop_back();
    if (corners.size() < 3) return;
    if (dot(cross(corners[1] - corners[0], corners[2] - corners[0]), corners[0] - inside) < 0)
        std::ranges::reverse(corners);
    face(corners, colour);
}

void Builder::panel(QVector3D foot, float width, float height, QRgb colour) {
    const QVector3D half(width / 2, 0, 0), rise(0, height, 0);
    face({foot - half, foot + half, foot + half + rise, foot - half + rise}, colour);
}

void Builder::box(QVector3D foot, QVector3D size, QRgb colour, float bevel) {
    const QVector3D centre = foot + up * size.y() / 2;
    // The corner with these signs, on the face that looks along `axis`.
    const auto corner = [&](QVector3D signs, int axis) {
        QVector3D half = size / 2 - QVector3D(bevel, bevel, bevel);
        half[axis] = size[axis] / 2;
        return centre + half * signs;
    };
    for (int a = 0; a < 3; ++a) {
        const int b = (a + 1) % 3, c = (a + 2) % 3;
        const auto signs = [&](float sa, float sb, float sc) {
            QVector3D s;
            s[a] = sa;
            s[b] = sb;
            s[c] = sc;
            return s;
        };
        for (const float sa : {-1.0F, 1.0F}) {
            outward({corner(signs(sa, -1, -1), a), corner(signs(sa, 1, -1), a), corner(signs(sa, 1, 1), a),
                     corner(signs(sa, -1, 1), a)},
                    centre, colour);
            for (const float sb : {-1.0F, 1.0F}) {
                const QVector3D low = signs(sa, sb, -1), high = signs(sa, sb, 1);
                if (bevel == 0) continue;
                outward({corner(low, a), corner(high, a), corner(high, b), corner(low, b)}, centre, colour);
                if (a == 0)
                    for (const QVector3D s : {low, high})
                        outward({corner(s, 0), corner(s, 1), corner(s, 2)}, centre, colour);
            }
        }
    }
}

void Builder::lathe(QVector3D foot, const std::vector<QVector2D>& profile, int sides, QRgb colour) {
    const auto point = [&](QVector2D ring, int side) {
        return foot + facing(360 * (float(side % sides) + 0.5F) / float(sides)) * ring.x() + up * ring.y();
    };
    std::vector<QVector3D> bottom, top;
    for (int s = 0; s < sides; ++s) {
        bottom.push_back(point(profile.front(), s));
        top.push_back(point(profile.back(), s));
        for (size_t r = 0; r + 1 < profile.size(); ++r) {
            const QVector2D low = profile[r], high = profile[r + 1];
            outward({point(low, s), point(low, s + 1), point(high, s + 1), point(high, s)},
                    foot + up * (low.y() + high.y()) / 2, colour);
        }
    }
    if (profile.front().x() > 0) outward(bottom, bottom[0] + up, colour);
    if (profile.back().x() > 0) outward(top, top[0] - up, colour);
}

void Builder::blob(QVector3D centre, QVector3D radii, QRgb colour, float lumps) {
    constexpr int rings = 4, sides = 7;
    const auto point = [&](int ring, int side) {
        side = ring == 0 || ring == rings ? 0 : side % sides;
        const float tilt = pi * float(ring) / rings;
        const QVector3D direction =
            facing(360 * (float(side) + float(ring) / 2) / sides) * sine(tilt) + up * cosine(tilt);
        return centre + direction * radii * (1 + lumps * noise(ring * sides + side + int(centre.x() * 50)));
    };
    for (int r = 0; r < rings; ++r)
        for (int s = 0; s < sides; ++s) {
            outward({point(r, s), point(r, s + 1), point(r + 1, s)}, centre, colour);
            outward({point(r, s + 1), point(r + 1, s + 1), point(r + 1, s)}, centre, colour);
        }
}

void Builder::roof(QVector3D foot, QVector3D size, QRgb colour, float hip) {
    const auto eave = [&](float x, float z) { return foot + QVector3D(x * size.x() / 2, 0, z * size.z() / 2); };
    const auto ridge = [&](float x) { return foot + QVector3D(x * (size.x() / 2 - hip), size.y(), 0); };
    const QVector3D inside = foot + up * size.y() / 4;
    for (const float s : {-1.0F, 1.0F}) {
        outward({eave(-1, s), eave(1, s), ridge(1), ridge(-1)}, inside, colour);
        outward({eave(s, -1), eave(s, 1), ridge(s)}, inside, colour);
    }
    outward({eave(-1, -1), eave(1, -1), eave(1, 1), eave(-1, 1)}, inside, colour);
}

void Builder::add(const Model& model) {
    for (const Primitive& from : model.meshes[0].primitives) {
        Primitive& p = m_primitives[from.material];
        for (const quint32 index : from.indices) p.indices.push_back(quint32(p.positions.size()) + index);
        for (const QVector3D position : from.positions) p.positions.push_back(transform.map(position));
        for (const QVector3D normal : from.normals) p.normals.push_back(unit(transform.mapVector(normal)));
        p.colours.insert(p.colours.end(), from.colours.begin(), from.colours.end());
        p.joints.resize(p.positions.size(), {joint, 0, 0, 0});
        p.weights.resize(p.positions.size(), {1, 0, 0, 0});
    }
}

Model Builder::finish(bool skinned) {
    Model model;
    model.materials = {{.name = "paint"}, {.name = "glow", .unlit = true}};
    Mesh& mesh = model.meshes.emplace_back();
    for (int i = 0; i < 2; ++i) {
        Primitive& p = m_primitives[i];
        p.material = i;
        if (!skinned) {
            p.joints.clear();
            p.weights.clear();
        }
        if (!p.indices.empty()) mesh.primitives.push_back(std::move(p));
    }
    model.nodes.push_back({.mesh = 0});
    return model;
}

} // namespace quad
