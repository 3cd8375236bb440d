#include "runtime/assets/Cutaway.h"

#include "runtime/assets/kit/Kit.h"
#include "runtime/assets/kit/Parts.h"
#include "runtime/geometry/Polygon.h"

namespace quad {

namespace {

using namespace palette;

/// The depth of the part that is left whole behind the floors, and the thickness of slabs and of walls.
constexpr float rearDepth = 5, slabHeight = 0.7F, cutWall = 0.7F;

void furnish(Builder& b, const char* piece, QVector3D at, float heading, float scale = 1) {
    const QMatrix4x4 before = b.transform;
    b.transform *= Trs{at, QQuaternion::fromAxisAndAngle(up, heading), {scale, scale, scale}}.matrix();
    b.add(kitShape(piece)->model());
    b.transform = before;
}

void furnishLounge(Builder& b, int kind) {
    const auto put = [&](const char* piece, float x, float z, float heading = 0, float scale = 1.7F) {
        furnish(b, piece, {x, 0.06F, z}, heading, scale);
    };
    b.box({}, {Cutaway::bay - 2, 0.06F, Cutaway::suiteDepth - 1}, std::array{cushion, sage, sand, lips}[size_t(kind)]);
    if (kind == 0)
        put("sofa", 0, -1), put("table-coffee", 0, 1.2F), put("beanbag", -2.5F, 1.2F, 90), put("plant-palm", 2.9F, -1);
    if (kind == 1) put("bookshelf", -1.2F, -2), put("armchair", 1.6F, 0.8F, -30), put("lamp", 2.9F, -0.4F);
    if (kind == 2)
        put("table", -1, 0.8F), put("stool", -2.6F, 0.8F), put("stool", 0.6F, 0.8F), put("plant", 2.6F, 1),
            put("cooler", 2, -2);
    if (kind == 3)
        put("lockers", -1.6F, -2), put("planter", 1.6F, -1), put("armchair", -1, 1, 30), put("globe", 1.5F, 1.4F);
}

/// Along a wall in the plane z = 0 that faces +Z.
void windowRow(Builder& b, float length, float height, QRgb panes) {
    const int bays = std::max(1, int(length / 3.4F));
    for (int i = 0; i < bays; ++i) {
        const float x = (float(i) + 0.5F) * length / float(bays) - length / 2;
        b.panel({x, 1.5F, 0.04F}, 2.1F, height - 2.8F, white);
        for (const float side : {-0.46F, 0.46F}) {
            b.panel({x + side, 1.7F, 0.08F}, 0.8F, height - 4.4F, panes);
            b.panel({x + side, height - 2.56F, 0.08F}, 0.8F, 1.06F, panes);
        }
    }
}

/// What a Builder's model has above a height, moved down to stand on y = 0.
Model partAbove(Model model, float height) {
    for (Primitive& primitive : model.meshes[0].primitives) {
        const Primitive whole = std::exchange(primitive, Primitive{.material = primitive.material});
        for (size_t i = 0; i < whole.indices.size(); i += 3) {
            const quint32 source = whole.indices[i], first = quint32(primitive.positions.size());
            const std::vector<QVector3D> kept =
                clipped(std::array{whole.positions[source], whole.positions[whole.indices[i + 1]],
                                   whole.positions[whole.indices[i + 2]]},
                        up, height);
            for (quint32 corner = 0; corner < kept.size(); ++corner) {
                primitive.positions.push_back(kept[corner] - up * height);
                primitive.normals.push_back(whole.normals[source]);
                primitive.colours.push_back(whole.colours[source]);
                if (corner >= 2)
                    primitive.indices.insert(primitive.indices.end(), {first, first + corner - 1, first + corner});
            }
        }
    }
    return model;
}

} // namespace

Cutaway::Cutaway(const College& college, int mostStudios)
    : m_rows(mostStudios > 3 ? 2 : 1), m_columns(std::max(3, (mostStudios + 1) / 2)),
      m_width(bay * float(m_columns) + 2), m_depth(float(m_rows) * suiteDepth + corridorWidth + 1),
      m_building(college.model), m_style(college.style) {
    const KitPiece* piece = findKitPiece(m_building.kit);
    const auto chosen = [](const QColor& own, QRgb designed, QRgb otherwise) {
        return own.isValid() ? own.rgb() : designed ? designed : otherwise;
    };
    m_walls = chosen(m_style.colour, piece ? piece->colour : 0, cream);
    m_trim = chosen(m_style.trim, piece ? piece->trim : 0, slate);
}

QVector3D Cutaway::place(int slot) const {
    // As a page is read: from left to right, and the back row first.
    const int column = slot % m_columns;
    const bool front = slot >= m_columns;
    return {bay * (float(column) - float(m_columns - 1) / 2), 0,
            (front ? 1.0F : -1.0F) * (m_depth - suiteDepth - 1) / 2};
}

ShapePtr Cutaway::storey(int studios, int number, bool lowest) const {
    const float height = storeyHeight() - slabHeight, back = -m_depth / 2, front = m_depth / 2,
                outerWidth = m_width + 2 * cutWall, sideLength = rearDepth + suiteDepth * 0.6F;
    const QRgb plaster = kit::mixed(m_walls, white, 0.55F);
    Builder b;
    b.box({0, -slabHeight, -rearDepth / 2}, {outerWidth + 0.7F, slabHeight - 0.04F, m_depth + rearDepth + 0.9F},
          lowest ? stone : white, 0.1F);
    b.box({0, -0.04F, 0}, {m_width, 0.04F, m_depth}, oak);
    b.box({0, 0, back + suiteDepth + 0.4F + corridorWidth / 2}, {m_width - 2, 0.04F, corridorWidth - 1.6F}, m_trim);
    b.box({0, -0.04F, back - rearDepth / 2}, {m_width, height + 0.04F, rearDepth}, m_walls);
    b.at({0, 0, back - rearDepth}, 180, [&] { windowRow(b, m_width, height, navy); });
    const auto inside = [&](float length) {
        b.panel({}, length, height, plaster);
        b.panel({0, 0, 0.02F}, length, 1.2F, m_walls);
        b.glowing = true;
        windowRow(b, length, height, glass);
        b.glowing = false;
    };
    b.at({0, 0, back + 0.03F}, 0, [&] { inside(m_width); });
    for (const float side : {-1.0F, 1.0F}) {
        // The view is from the right, so the wall on that side is cut back.
        const float x = side * (m_width + cutWall) / 2, length = side < 0 ? rearDepth + m_depth - 1 : sideLength,
                    middle = back - rearDepth + length / 2;
        b.box({x, -0.04F, middle}, {cutWall, height + 0.04F, length}, m_walls);
        b.box({x, -0.04F, middle + length / 2 + (m_depth + rearDepth - length) / 2},
              {cutWall, 1.2F, m_depth + rearDepth - length}, m_walls);
        b.box({x, 0, front - 0.4F}, {1.1F, height, 1.1F}, m_walls);
        b.at({side * outerWidth / 2, 0, middle}, side * 90, [&] { windowRow(b, length, height, navy); });
        b.at({side * (m_width / 2 - 0.03F), 0, middle + rearDepth / 2}, -side * 90,
             [&] { inside(length - rearDepth); });
        const float gap = lowest ? 2.4F : 0, parapet = m_width / 2 - gap;
        b.box({side * (gap + parapet / 2), -0.04F, front - 0.3F}, {parapet, 0.85F, 0.6F}, m_walls);
        b.box({side * (gap + parapet / 2), 0.81F, front - 0.3F}, {parapet, 0.14F, 0.76F}, white);
    }
    for (int slot = studios; slot < std::min(m_rows * m_columns, studios + 6); ++slot)
        b.at(place(slot), 0, [&] { furnishLounge(b, std::abs(slot + 2 * number) % 4); });
    return std::make_shared<const Shape>(b.finish());
}

ShapePtr Cutaway::roof() const {
    constexpr float kitEaves = 3.7F; // just below the top of a one-storey kit college's cornice
    const QVector3D size(m_width + 2 * cutWall + 1.2F, slabHeight, m_depth + rearDepth + 1.4F),
        top(0, 0, -rearDepth / 2);
    Builder b;
    b.box(top - up * slabHeight, size, white, 0.12F);
    b.box(top, size - QVector3D(1, slabHeight - 0.05F, 1), stone);
    const KitPiece* piece = findKitPiece(m_building.kit);
    if (!piece || !piece->withStoreys) {
        b.roof(top, {size.x(), 4.5F, size.z()}, m_trim, 5);
        return std::make_shared<const Shape>(b.finish());
    }
    Style single = m_style;
    single.storeys = 1;
    const Shape crown(partAbove(styledPiece(*piece, single, {}), kitEaves));
    const QVector3D own = crown.bounds().size();
    b.transform.translate(top);
    b.transform.scale((size.x() - 0.6F) / own.x(), std::min(1.1F, 11 / own.y()), (size.z() - 0.6F) / own.z());
    b.transform.translate(-flat(crown.bounds().centre()));
    b.add(crown.model());
    return std::make_shared<const Shape>(b.finish());
}

ShapePtr Cutaway::grounds() const {
    const float radius = std::hypot(m_width, m_depth + rearDepth) / 2 + 9, front = m_depth / 2;
    Builder b;
    b.transform.translate(0, -slabHeight, 0);
    b.lathe({0, -2.5F, 0}, {{radius - 2, 0}, {radius, 2}}, 24, sand);
    b.lathe({0, -0.5F, 0}, {{radius + 0.2F, 0}, {radius - 0.3F, 0.5F}}, 24, grass);
    b.box({0, 0, radius / 2}, {4.4F, 0.08F, radius - 1.4F}, cream);
    b.box({0, 0, front + 1.5F}, {m_width + 4, 0.12F, 5}, cream);
    for (int step = 1; step <= 2; ++step)
        b.box({0, 0, front + 0.7F * float(step)}, {5 + float(step), slabHeight - 0.22F * float(step), 1.4F}, stone);
    for (const float side : {-1.0F, 1.0F}) {
        furnish(b, "street-lamp", {side * (m_width / 2 + 1), 0, front + 5}, 0, 1.1F);
        furnish(b, "bench", {side * 8, 0.12F, front + 2}, 0, 1.7F);
        furnish(b, "flower-bed", {side * 7, 0, front + 9}, side * 40, 0.9F);
        furnish(b, "bush", {side * 14, 0, front + 9}, side * 70, 1.3F);
    }
    // None stands between the camera and the open front.
    for (int i = 0; i < 10; ++i)
        furnish(b, std::array{"tree", "pine", "tree-blossom"}[size_t(i % 3)],
                facing(92 + 22 * float(i)) * (radius - 3.6F), 70 * float(i), 1.3F + 0.2F * Builder::noise(i));
    return std::make_shared<const Shape>(b.finish());
}

} // namespace quad
