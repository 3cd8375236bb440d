#pragma once

#include "runtime/assets/Model.h"

#include <QRgb>

#include <functional>

namespace quad {

namespace palette {
constexpr QRgb white = 0xFAF6EE, cream = 0xF1E3C8, sand = 0xEBD5A0, stone = 0xCFC6B8, grey = 0x9C9A98, slate = 0x55606E,
               ink = 0x2B2D38, oak = 0xD9AE78, pineWood = 0xCFA16B, walnut = 0x8A5A3C, brick = 0xC4694B,
               coral = 0xEE7B62, gold = 0xF2BC4E, blossom = 0xF2A9B4, grass = 0x93C463, leaf = 0x62A856,
               forest = 0x3B8562, teal = 0x2FA39B, lagoon = 0x7FD6D0, sea = 0x3FA7C9, glass = 0xA6D4E8, navy = 0x35507C,
               skinLight = 0xF3C9A6, skinMid = 0xCE9466, skinDark = 0x875636, sage = 0x8DBDB0, cushion = 0x47669A,
               glazing = 0x5FA3C7, lamplight = 0xFFE9B0, lips = 0xB5574A;
}

QVector3D linearColour(QRgb colour);

/// Adds what a Builder made to a model that a Builder made, as a part with a role of its own.
void addPart(Model& model, Model part, MeshRole role, const QString& name = {});
/// The name of a part that is too small to be seen from afar.
inline const QString fineDetail = "fine detail";

/// Collects flat-shaded, vertex-coloured shapes into a model. Shapes stand on the point they are given.
class Builder {
public:
    QMatrix4x4 transform; ///< Applied to what is added next, as are the three below.
    quint16 joint = 0;
    bool glowing = false;
    std::function<QRgb(QVector3D, QRgb)> shade; ///< If set, gives each corner its own colour.

    /// A convex polygon, anticlockwise as seen from its front.
    void face(const std::vector<QVector3D>& corners, QRgb colour);
    /// An upright rectangle that faces +Z.
    void panel(QVector3D foot, float width, float height, QRgb colour);
    void box(QVector3D foot, QVector3D size, QRgb colour, float bevel = 0);
    /// A closed solid of revolution through `profile`, whose points are (radius, height) from the bottom up.
    void lathe(QVector3D foot, const std::vector<QVector2D>& profile, int sides, QRgb colour);

    void cylinder(QVector3D foot, float radius, float height, int sides, QRgb colour) {
        lathe(foot, {{radius, 0}, {radius, height}}, sides, colour);
    }

    /// A lumpy ball round `centre`.
    void blob(QVector3D centre, QVector3D radii, QRgb colour, float lumps = 0.12F);
    /// A pitched roof with its ridge along X; `hip` shortens the ridge at each end.
    void roof(QVector3D foot, QVector3D size, QRgb colour, float hip = 0);

    /// A model that a Builder made, such as a piece of the kit.
    void add(const Model& model);

    /// Runs `build` with a further turn about the up axis and a shift.
    void at(QVector3D origin, float heading, const auto& build) {
        const QMatrix4x4 before = transform;
        transform.translate(origin);
        rotate(transform, heading, up);
        build();
        transform = before;
    }

    /// The same value from -1 to 1 on every platform, for the same seed.
    static float noise(int seed);

    Model finish(bool skinned = false);

private:
    /// Winds the polygon so that it faces away from `inside`.
    void outward(std::vector<QVector3D> corners, QVector3D inside, QRgb colour);

    std::array<Primitive, 2> m_primitives; ///< Lit, and glowing.
};

} // namespace quad
