#include "runtime/assets/drawn/GroundModels.h"

#include "runtime/assets/kit/Kit.h"
#include "runtime/assets/kit/Parts.h"
#include "runtime/model/Project.h"

namespace quad {

namespace {

using namespace palette;

constexpr float coatSpacing = 0.005F, bankWidth = 0.5F;

float heightOf(Cover cover) {
    return coatSpacing * float(cover);
}

float heightOf(WayKind kind) {
    if (kind == WayKind::Stream) return heightOf(Cover::Water);
    return kind == WayKind::Road ? groundCoats - 3 * coatSpacing : groundCoats - coatSpacing;
}

void addRibbon(Builder& b, std::span<const QVector3D> line, float width, float lift, QRgb colour) {
    constexpr int sides = 8;
    for (size_t i = 0; i < line.size(); ++i) {
        const QVector3D here = line[i] + up * lift;
        if (i + 1 < line.size()) b.face(stripAlong(here, line[i + 1] + up * lift, width), colour);
        const bool inner = i > 0 && i + 1 < line.size();
        if (!inner) {
            Polygon disc;
            for (int side = 0; side < sides; ++side)
                disc.push_back(here + facing(360 * (float(side) + 0.5F) / sides) * width / 2);
            b.face(disc, colour);
            continue;
        }
        // The wedge on the outside of the bend.
        const QVector3D before = unit(cross(up, flat(line[i] - line[i - 1]))) * width / 2,
                        after = unit(cross(up, flat(line[i + 1] - line[i]))) * width / 2;
        if (cross(before, after).y() > 0)
            b.face({here, here - before, here - after}, colour);
        else
            b.face({here, here + after, here + before}, colour);
    }
}

/// Calls `add(point, direction)` at even spaces along a line, and no more than a few thousand times.
void spaceAlong(std::span<const QVector3D> line, float spacing, const auto& add) {
    constexpr float mostItems = 2000;
    float whole = 0;
    for (size_t i = 1; i < line.size(); ++i) whole += (line[i] - line[i - 1]).length();
    spacing = std::max(spacing, whole / mostItems);
    float next = spacing / 2;
    for (size_t i = 1; i < line.size(); ++i) {
        const QVector3D side = line[i] - line[i - 1];
        for (; next < side.length(); next += spacing) add(line[i - 1] + unit(side) * next, unit(side));
        next -= side.length();
    }
}

/// An upright slab between two points on the ground.
void addSlab(Builder& b, QVector3D from, QVector3D to, float thickness, float bottom, float top, QRgb colour) {
    const Polygon upper = stripAlong(from + up * top, to + up * top, thickness);
    b.face(upper, colour);
    for (size_t i = 0; i < upper.size(); ++i) {
        const QVector3D first = upper[i], second = upper[(i + 1) % upper.size()], down = up * (bottom - top);
        b.face({second, first, first + down, second + down}, colour);
    }
}

void addFence(Builder& b, std::span<const QVector3D> line, float height, QRgb colour) {
    for (size_t i = 1; i < line.size(); ++i)
        for (const float share : {0.45F, 0.9F})
            addSlab(b, line[i - 1], line[i], 0.05F, height * share - 0.05F, height * share + 0.05F, colour);
    spaceAlong(line, 2.5F, [&](QVector3D at, QVector3D along) {
        addSlab(b, at - along * 0.05F, at + along * 0.05F, 0.1F, 0, height, colour);
    });
}

void addPaving(Builder& coat, Builder& details, const Way& way) {
    const auto line = spanOf(way.corners);
    const float lift = heightOf(way.form);
    const QRgb colour = colourOf(way.form);
    addRibbon(coat, line, way.width, lift, way.access == WayAccess::Nobody ? kit::mixed(colour, brick, 0.25F) : colour);
    if (way.form == WayKind::Steps)
        spaceAlong(line, 0.45F, [&](QVector3D at, QVector3D along) {
            addSlab(details, at - along * 0.07F, at + along * 0.07F, way.width, 0, groundCoats + 0.03F, grey);
        });
    if (way.form == WayKind::Road && way.width >= 6)
        spaceAlong(line, 8, [&](QVector3D at, QVector3D along) {
            at += up * (lift + coatSpacing);
            details.face(stripAlong(at - along, at + along, 0.16F), white);
        });
    for (size_t i = 1; way.bridge && i < line.size(); ++i) {
        const Polygon deck = stripAlong(line[i - 1], line[i], way.width);
        addFence(details, std::array{deck[0], deck[1]}, 1.1F, white);
        addFence(details, std::array{deck[2], deck[3]}, 1.1F, white);
    }
}

Model unbaked(Builder& main, Builder& details) {
    Model model = main.finish();
    model.nodes[0].role = MeshRole::IgnoredByBake;
    addPart(model, details.finish(), MeshRole::IgnoredByBake, fineDetail);
    return model;
}

} // namespace

QRgb colourOf(Cover cover) {
    constexpr std::array<QRgb, choices(Cover()).size()> colours{0xA3C972, grass,    0x6FAE5C,     sand,    0xB9B4AE,
                                                                0x5FAF7F, 0xCE7B5E, palette::sea, 0xE6D9C0};
    return colours[size_t(cover)];
}

QRgb colourOf(WayKind kind) {
    constexpr std::array<QRgb, choices(WayKind()).size()> colours{cream, 0xA5A3A2, stone, palette::sea,
                                                                  white, stone,    forest};
    return colours[size_t(kind)];
}

Model areaModel(const GroundArea& area) {
    GroundArea level = area;
    changeEachValue<QVector3D>(level, [&](QVector3D& corner) { corner.setY(heightOf(area.cover)); });
    Builder coat, details;
    for (const Polygon& triangle : level.triangles()) coat.face(triangle, colourOf(area.cover));
    if (area.cover == Cover::Land) return coat.finish();
    if (!level.corners.isEmpty() && (area.cover == Cover::Water || area.cover == Cover::Pitch)) {
        const bool water = area.cover == Cover::Water;
        addRibbon(details, spanOf(level.corners << level.corners.first()), water ? bankWidth : 0.15F, coatSpacing / 2,
                  water ? sand : white);
    }
    return unbaked(coat, details);
}

Model wayModel(const Way& way) {
    const auto line = spanOf(way.corners);
    Builder main, details;
    if (way.form == WayKind::Fence)
        addFence(details, line, 1.3F, colourOf(way.form));
    else if (way.isBarrier())
        for (size_t i = 1; i < line.size(); ++i)
            addSlab(details, line[i - 1], line[i], way.width, -0.3F, 1.4F, colourOf(way.form));
    else
        addPaving(main, details, way);
    return unbaked(main, details);
}

Model floorPlanModel(const FloorPlan& plan, const QImage& picture) {
    QImage sheet = picture.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < sheet.height(); ++y)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(sheet.scanLine(y)), size_t(sheet.width())))
            pixel = qRgba(qRed(pixel), qGreen(pixel), qBlue(pixel), 255 - qGray(pixel) * 3 / 5);
    const float x = plan.width / 2, y = groundCoats + coatSpacing,
                z = sheet.isNull() ? x : x * float(sheet.height()) / float(sheet.width());
    Builder b;
    b.face({{-x, y, z}, {x, y, z}, {x, y, -z}, {-x, y, -z}}, 0xFFFFFF);
    Model model = b.finish();
    model.nodes[0].role = MeshRole::IgnoredByBake;
    if (sheet.isNull()) return model;
    const Primitive panel = std::exchange(model.meshes[0].primitives, {}).front();
    addPictureFace(model, panel, sheet);
    model.materials.back().alpha = AlphaMode::Blend;
    return model;
}

} // namespace quad
