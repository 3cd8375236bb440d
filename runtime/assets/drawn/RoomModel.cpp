#include "runtime/assets/drawn/RoomModel.h"

#include "runtime/assets/kit/Parts.h"
#include "runtime/geometry/Polygon.h"

namespace quad {

namespace {

using namespace palette;

constexpr float doorHeight = 2.2F, kerbHeight = 0.1F;
constexpr QRgb dusk = 0x4A3548;

void layFloor(Builder& b, const FittedRoom& fitted, const Polygon& outline) {
    const Room& room = fitted.room;
    const Box bounds = boundsOf(outline);
    // Boards grow with a very large room, so that their number stays bounded.
    const float grow = std::max(1.0F, std::max(bounds.size().x(), bounds.size().z()) / 40);
    const bool planks = room.flooring == Flooring::Planks;
    const float length = grow * (planks                             ? 3
                                 : room.flooring == Flooring::Tiles ? 1
                                                                    : 2),
                width = planks ? grow * 0.5F : length;
    // Light pools in the middle of the floor, and falls off towards the walls.
    b.shade = [&](QVector3D corner, QRgb colour) {
        const QVector3D off = (corner - bounds.centre()) * 2 / (bounds.size() + QVector3D(0.01F, 1, 0.01F));
        const float out = std::min(1.0F, flat(off).lengthSquared() / 1.6F);
        return kit::mixed(kit::mixed(colour, lamplight, 0.12F * (1 - out)), dusk, 0.3F * out);
    };
    std::vector<Polygon> pieces = trianglesOf(outline);
    for (const FloorCut& cut : fitted.cuts)
        for (const Polygon& hole : trianglesOf({cut.corners.begin(), cut.corners.end()})) cutOut(pieces, hole);
    const auto cell = [](float at, float size) { return int(std::floor(at / size)); };
    for (const Polygon& piece : pieces) {
        // It shows through any crack between boards.
        b.face(mapped(piece, Trs{-up * 0.01F}.matrix()), room.floor.rgb());
        const Box part = boundsOf(piece);
        for (int row = cell(part.low.z(), width); row <= cell(part.high.z(), width); ++row) {
            const auto strip =
                clipped(clipped(piece, {0, 0, 1}, float(row) * width), {0, 0, -1}, -float(row + 1) * width);
            const float shift = planks ? grow * float((row % 3 + 3) % 3) : 0;
            for (int i = cell(part.low.x() - shift, length); !strip.empty() && i <= cell(part.high.x() - shift, length);
                 ++i) {
                const auto board = clipped(clipped(strip, {1, 0, 0}, float(i) * length + shift), {-1, 0, 0},
                                           -float(i + 1) * length - shift);
                const float dark = planks                             ? 0.035F + 0.035F * Builder::noise(row * 171 + i)
                                   : (row + i) % 2 == 0               ? 0
                                   : room.flooring == Flooring::Tiles ? 0.09F
                                                                      : 0.03F;
                if (board.size() >= 3 && planArea(board) > 1e-5F)
                    b.face(board, kit::mixed(room.floor.rgb(), ink, dark));
            }
        }
    }
    b.shade = nullptr;
}

/// A stretch of wall along X, between two heights, facing +Z.
void plaster(Builder& b, const Room& room, float from, float to, float bottom) {
    const std::array<std::pair<float, QRgb>, 5> bands{{{0.12F, white},
                                                       {0.95F, room.dado.rgb()},
                                                       {1.01F, white},
                                                       {room.height - 0.12F, room.wall.rgb()},
                                                       {room.height, white}}};
    b.shade = [](QVector3D corner, QRgb colour) {
        return kit::mixed(colour, dusk, 0.2F * std::clamp(1 - corner.y() / 3, 0.0F, 1.0F));
    };
    for (const auto& [edge, colour] : bands) {
        const float top = std::min(edge, room.height);
        if (top <= bottom || to - from < 1e-3F) continue;
        b.panel({(from + to) / 2, bottom, 0}, to - from, top - bottom, colour);
        bottom = top;
    }
    b.shade = nullptr;
}

void glaze(Builder& b, float x, float width, float wallHeight) {
    const float sill = std::min(1.15F, wallHeight * 0.4F),
                height = std::min(1.6F + (wallHeight - 3.1F) * 0.6F, wallHeight - sill - 0.2F);
    if (height < 0.3F) return;
    b.panel({x, sill, 0.012F}, width, height, white);
    const int panes = std::max(1, int(std::lround(width / 0.65F)));
    const float pane = (width - 0.08F) / float(panes);
    b.glowing = true;
    for (int i = 0; i < panes; ++i) {
        const float at = x + pane * (float(i) + 0.5F - float(panes) / 2);
        b.panel({at, sill + 0.07F, 0.024F}, pane - 0.06F, height * 0.66F - 0.07F, 0xCDE9F3);
        b.panel({at, sill + height * 0.66F + 0.05F, 0.024F}, pane - 0.06F, height * 0.34F - 0.12F, glass);
    }
    b.glowing = false;
}

struct WallGap {
    float from, to;
    bool framed, shut;
};

/// Where the doors and gaps of a wall begin and end, in order and without overlaps.
std::vector<WallGap> gapsOf(const std::vector<Opening>& openings, float length) {
    std::vector<WallGap> gaps;
    for (const Opening& opening : openings) {
        const WallGap gap{std::clamp(opening.along - opening.width / 2, 0.0F, length),
                          std::clamp(opening.along + opening.width / 2, 0.0F, length),
                          opening.kind == OpeningKind::Door, bool(opening.leadsTo)};
        if (opening.kind == OpeningKind::Window || gap.to <= gap.from) continue;
        if (gaps.empty() || gap.from > gaps.back().to) {
            gaps.push_back(gap);
            continue;
        }
        WallGap& last = gaps.back();
        last = {last.from, std::max(gap.to, last.to), last.framed && gap.framed, last.shut || gap.shut};
    }
    return gaps;
}

/// A door to another scene has its leaves shut, as there is nothing to see beyond it.
void frameDoor(Builder& b, const Room& room, const WallGap& gap, float wallLength) {
    const float height = std::min(doorHeight, room.height), middle = (gap.from + gap.to) / 2, width = gap.to - gap.from;
    plaster(b, room, gap.from, gap.to, doorHeight);
    // At the end of a wall there is no post, as the door may go on in the next wall.
    for (const float x : {gap.from - 0.05F, gap.to + 0.05F})
        if (x > 0 && x < wallLength) b.panel({x, 0, 0.012F}, 0.1F, height, walnut);
    if (room.height > doorHeight + 0.1F) b.panel({middle, height, 0.012F}, width + 0.2F, 0.1F, walnut);
    if (!gap.shut) return;
    b.panel({middle, 0, 0}, width, height, pineWood);
    b.glowing = true;
    for (const float side : {-0.23F, 0.23F})
        b.panel({middle + side * width, height * 0.45F, 0.012F}, width * 0.32F, height * 0.45F, glass);
    b.glowing = false;
}

/// One side of a wall that runs along X from 0.
void wallFace(Builder& b, const Room& room, float kerbWidth, float length, std::vector<Opening> openings) {
    std::ranges::sort(openings, {}, [](const Opening& opening) { return opening.along - opening.width / 2; });
    const auto solid = [&](float from, float to) {
        plaster(b, room, from, to, 0);
        if (to - from < 0.01F) return;
        // The kerb shows where a wall stands when the wall itself is cut away.
        const float left = from == 0 ? from - kerbWidth : from, right = to;
        if (room.closed)
            b.box({(left + right) / 2, 0, -kerbWidth / 2 - 0.002F}, {right - left, kerbHeight, kerbWidth}, white);
        else
            b.box({(from + to) / 2, 0, -0.031F}, {to - from, room.height, 0.058F}, white);
    };
    float done = 0;
    for (const WallGap& gap : gapsOf(openings, length)) {
        solid(done, gap.from);
        done = gap.to;
        if (!gap.framed) continue;
        frameDoor(b, room, gap, length);
        if (room.closed)
            b.box({(gap.from + gap.to) / 2, -0.05F, -kerbWidth / 2}, {gap.to - gap.from, 0.056F, kerbWidth + 0.06F},
                  walnut);
    }
    solid(done, length);
    for (const Opening& opening : openings)
        if (opening.kind == OpeningKind::Window && opening.width < length)
            glaze(b, std::clamp(opening.along, opening.width / 2, length - opening.width / 2), opening.width,
                  room.height);
    if (room.closed)
        b.box({(length - kerbWidth) / 2, -0.32F, -kerbWidth / 2}, {length + kerbWidth, 0.3F, kerbWidth}, stone);
}

} // namespace

Model roomModel(const FittedRoom& fitted) {
    const Room& drawn = fitted.room;
    const Perimeter perimeter = drawn.perimeter();
    const float kerbWidth = fitted.slimKerbs ? 0.05F : 0.16F;
    Room room = drawn;
    std::vector<QVector3D> outline;
    for (const QVector3D corner : drawn.corners) outline.push_back(flat(corner));
    const float area = planArea(outline);
    room.closed = room.closed && outline.size() > 2;
    Builder b;
    for (int wall = 0; wall < perimeter.wallCount(); ++wall) {
        const auto ends = perimeter.wallEnds(wall);
        const float length = (ends[1] - ends[0]).length();
        // Facing +Z with X along it, a wall has the inside of a clockwise outline in front.
        for (const bool reversed : {false, true}) {
            if (length < 0.01F || (room.closed && reversed != (area > 0))) continue;
            std::vector<Opening> openings;
            for (Opening opening : drawn.openings) {
                if (reversed) opening.along = length - opening.along;
                if (opening.wall == wall) openings.push_back(opening);
            }
            const float heading = headingOf(ends[!reversed] - ends[reversed]) - 90;
            b.at(ends[reversed] + facing(heading) * (room.closed ? 0 : 0.06F), heading,
                 [&] { wallFace(b, room, kerbWidth, length, openings); });
        }
    }
    if (room.closed) layFloor(b, fitted, outline);
    Builder rails;
    for (const FloorCut& cut : fitted.cuts)
        for (int side = 0; side < cut.railedSides; ++side) kit::rail(rails, cut.corners[side], cut.corners[side + 1]);
    Model model = b.finish();
    addPart(model, rails.finish(), MeshRole::IgnoredByBake);
    return model;
}

} // namespace quad
