#include "runtime/assets/CollegeInterior.h"

#include "runtime/assets/kit/Kit.h"
#include "runtime/assets/kit/Parts.h"
#include "runtime/base/Pictures.h"

#include <set>

namespace quad {

namespace {

using namespace palette;

constexpr float bay = 9, suiteDepth = 6.5F, corridorWidth = 3.6F, floorGap = 9.5F;

void furnish(Builder& b, const char* piece, QVector3D at, float heading, float scale = 1) {
    const QMatrix4x4 before = b.transform;
    b.transform *= Trs{at, QQuaternion::fromAxisAndAngle(up, heading), {scale, scale, scale}}.matrix();
    b.add(kitShape(piece)->model());
    b.transform = before;
}

/// Slots fill the front row and the back row by turns, from the middle outwards.
QVector3D slotPlace(int slot, int columns) {
    const int rank = slot / 2, column = (columns - 1) / 2 + (rank % 2 ? (rank + 1) / 2 : -rank / 2);
    return {bay * (float(column) - float(columns - 1) / 2), 0,
            (slot % 2 ? -1.0F : 1.0F) * (suiteDepth + corridorWidth) / 2};
}

ShapePtr floorShape(int columns, int studios, int number, QRgb band, bool topmost) {
    const float width = bay * float(columns) + 2, depth = 2 * suiteDepth + corridorWidth + 2;
    Builder b;
    b.box({0, -0.7F, 0}, {width + 0.5F, 0.5F, depth + 0.5F}, band, 0.12F);
    b.box({0, -0.2F, 0}, {width, 0.2F, depth}, white);
    b.box({}, {width - 1, 0.04F, corridorWidth - 0.8F}, oak);
    for (const float x : {-1.0F, 1.0F}) {
        b.box({x * (width / 2 - 0.15F), 0, 0}, {0.12F, 0.9F, depth - 0.4F}, glass);
        b.box({0, 0, x * (depth / 2 - 0.15F)}, {width - 0.4F, x < 0 ? 0.9F : 0.35F, 0.12F}, glass);
        if (!topmost) b.box({x * (width / 2 - 0.5F), 0, 0.5F - depth / 2}, {0.5F, floorGap - 0.7F, 0.5F}, white);
    }
    b.box({0.9F - width / 2, 0, 0}, {1.5F, topmost ? 3 : floorGap - 0.7F, 2.4F}, band);
    b.at({1.66F - width / 2, 0, 0}, 90, [&] { b.panel({}, 1.5F, 2.3F, stone); });
    // Where no studio stands, a lounge or a garden does.
    for (int slot = studios; slot < std::min(2 * columns, studios + 6); ++slot)
        b.at(slotPlace(slot, columns), 0, [&] {
            const int kind = std::abs(slot + number) % 4;
            b.box({}, {bay - 1.4F, 0.06F, suiteDepth - 1}, std::array{cream, grass, sage, sand}[size_t(kind)]);
            const auto put = [&](const char* piece, float x, float z, float heading = 0, float scale = 1.5F) {
                furnish(b, piece, {x, 0.06F, z}, heading, scale);
            };
            if (kind == 0)
                put("sofa", 0, -1.7F), put("table-coffee", 0, 0.4F), put("beanbag", -2.3F, 0.5F, 90),
                    put("plant-palm", 2.6F, -1.5F);
            if (kind == 1)
                put("tree-blossom", -1.8F, -0.6F, 0, 0.55F), put("bush", 2, -1, 0, 0.9F), put("bench", 1, 1.4F);
            if (kind == 2)
                put("table", -1.6F, 0), put("stool", -3, 0), put("stool", -0.2F, 0), put("plant", 2.4F, -1.4F),
                    put("cooler", 2.4F, 1);
            if (kind == 3)
                put("lockers", -1.6F, -2), put("planter", 1.8F, -2), put("armchair", -1, 0.8F, 30),
                    put("globe", 1.5F, 0.8F);
        });
    return std::make_shared<const Shape>(b.finish());
}

ShapePtr suiteShape(QRgb colour, const QImage& logo, float scale) {
    constexpr float width = bay - 1, depth = suiteDepth - 0.6F, height = 3;
    Builder b;
    b.transform.scale(scale);
    b.box({}, {width, height, depth}, colour, 0.15F);
    b.box({0, height, 0}, {width - 0.7F, 0.12F, depth - 0.7F}, kit::mixed(colour, white, 0.75F), 0.05F);
    for (int side = 0; side < 4; ++side)
        b.at(facing(90 * float(side)) * ((side % 2 ? width : depth) / 2 + 0.03F), 90 * float(side), [&] {
            for (const float x : {-1.0F, 1.0F}) {
                b.panel({x * (side % 2 ? 1.3F : 2.4F), 0.95F, 0}, 2.1F, 1.5F, white);
                b.panel({x * (side % 2 ? 1.3F : 2.4F), 1.07F, 0.03F}, 1.86F, 1.26F, glass);
            }
            if (side % 2) return;
            b.panel({}, 1.6F, 2.45F, white);
            b.panel({0, 0, 0.03F}, 1.3F, 2.3F, walnut);
        });
    Model model = b.finish();
    if (!logo.isNull()) {
        b = Builder();
        b.transform.scale(scale);
        b.transform.translate(0, height + 0.16F, 2.1F);
        b.transform.rotate(-90, 1, 0, 0);
        b.panel({}, 4.2F, 4.2F, 0xFFFFFF);
        addPictureFace(model, b.finish().meshes[0].primitives[0],
                       faceImage({{}, 1, 1}, kit::mixed(colour, white, 0.75F), {}, logo));
    }
    return std::make_shared<const Shape>(std::move(model));
}

ShapePtr groundsShape(int columns) {
    const float radius = bay * float(columns) / 2 + 9;
    Builder b;
    b.lathe({0, -3.2F, 0}, {{radius - 2, 0}, {radius, 2}}, 20, sand);
    b.lathe({0, -1.2F, 0}, {{radius + 0.2F, 0}, {radius - 0.3F, 0.5F}}, 20, grass);
    b.box({0, -0.7F, radius / 2}, {4, 0.06F, radius - 1.4F}, cream);
    for (int i = 0; i < 11; ++i) {
        const float heading = 30 + 30 * float(i);
        const bool front = i < 2 || i > 8;
        furnish(b,
                front   ? "bush"
                : i % 3 ? "tree"
                        : "pine",
                facing(heading) * (radius - 3.2F) - up * 0.7F, 70 * float(i),
                front ? 1.3F : 1 + 0.2F * Builder::noise(i));
    }
    return std::make_shared<const Shape>(b.finish());
}

/// The triangles whose middles lie between two heights.
ShapePtr sliceOf(const Shape& whole, float low, float high) {
    Model slice{.materials = whole.model().materials, .images = whole.model().images};
    for (const Part& part : whole.parts()) {
        const Primitive& source = *part.primitive;
        std::vector<quint32> corners;
        for (size_t i = 0; i < source.indices.size() && isDrawn(part.role); i += 3) {
            const float y = part.transform
                                .map((source.positions[source.indices[i]] + source.positions[source.indices[i + 1]] +
                                      source.positions[source.indices[i + 2]]) /
                                     3)
                                .y();
            if (y >= low && y < high)
                corners.insert(corners.end(), {source.indices[i], source.indices[i + 1], source.indices[i + 2]});
        }
        if (corners.empty()) continue;
        Primitive kept = source.reordered(corners);
        kept.indices.resize(corners.size());
        std::iota(kept.indices.begin(), kept.indices.end(), 0);
        slice.nodes.push_back({.local = Trs::fromMatrix(part.transform), .mesh = int(slice.meshes.size())});
        slice.meshes.push_back({{}, {std::move(kept)}});
    }
    return std::make_shared<const Shape>(std::move(slice));
}

ShapePtr suiteFor(const ProjectFile& file, const Scene& studio, float scale) {
    const Asset* asset = file.project.asset(studio.logo);
    const auto logo = asset ? readPicture(file.pathOf(*asset), 256) : QImage();
    return suiteShape(colourOfStudio(file.project, studio), logo ? *logo : QImage(), scale);
}

CollegeInterior fromOwnModel(const ProjectFile& file, const QList<const Scene*>& studios, const Asset& asset,
                             const Shape& whole) {
    std::vector<std::pair<const Scene*, QVector3D>> placed;
    std::map<int, float> levels;
    for (const Scene* studio : studios)
        if (const auto empty = std::ranges::find(asset.empties, studio->place, &Empty::name);
            empty != asset.empties.end()) {
            placed.emplace_back(studio, empty->position);
            float& level = levels.try_emplace(studio->floor, infinity).first->second;
            level = std::min(level, empty->position.y());
        }
    if (levels.empty()) levels[1] = 0;
    float room = flat(whole.bounds().size()).length() / 4;
    for (const auto& [studio, at] : placed)
        for (const auto& [other, there] : placed)
            if (studio != other && at != there)
                room = std::min(room, (at - there).length() * (studio->floor == other->floor ? 1 : 2.4F));
    CollegeInterior interior;
    // A floor's slab lies a little below its anchors.
    const float slab = room / 20;
    for (auto level = levels.begin(); level != levels.end(); ++level) {
        const auto next = std::next(level);
        interior.floors.push_back({level->first,
                                   sliceOf(whole, level == levels.begin() ? -infinity : level->second - slab,
                                           next == levels.end() ? infinity : next->second - slab),
                                   up * room * 0.6F * float(interior.floors.size())});
    }
    for (const auto& [studio, at] : placed)
        interior.suites.push_back({studio->id, size_t(std::distance(levels.begin(), levels.find(studio->floor))),
                                   suiteFor(file, *studio, room / bay), at});
    return interior;
}

} // namespace

QRgb colourOfStudio(const Project& project, const Scene& studio) {
    constexpr std::array colours{teal, coral, gold, cushion, leaf, blossom};
    return colours[size_t(std::ranges::find(project.scenes, studio.id, &Scene::id) - project.scenes.begin() + 5) %
                   colours.size()];
}

CollegeInterior interiorOf(ModelLibrary& library, const ProjectFile& file, const College& college) {
    const QList<const Scene*> studios = file.project.studiosOf(college.id);
    if (const ShapePtr own = college.floors.asset ? library.find(file, college.floors) : nullptr)
        return fromOwnModel(file, studios, *file.project.asset(college.floors.asset), *own);

    std::map<int, int> counts;
    int columns = 3;
    for (const Scene* studio : studios) columns = std::max(columns, (++counts[studio->floor] + 1) / 2);
    // Empty floors are shown too, unless there would be a great many.
    const int lowest = std::min(1, counts.empty() ? 1 : counts.begin()->first),
              highest = counts.empty() ? 1 : counts.rbegin()->first;
    for (int number = lowest; number <= highest && highest - lowest < 12; ++number)
        if (number != 0) counts.try_emplace(number, 0);
    const KitPiece* building = findKitPiece(college.model.kit);
    const QRgb band = college.style.trim.isValid() ? college.style.trim.rgb()
                      : building && building->trim ? building->trim
                                                   : slate;

    CollegeInterior interior{.grounds = groundsShape(columns)};
    auto studio = studios.begin();
    for (const auto& [number, count] : counts) {
        for (int slot = 0; slot < count; ++slot, ++studio)
            interior.suites.push_back(
                {(*studio)->id, interior.floors.size(), suiteFor(file, **studio, 1), slotPlace(slot, columns)});
        interior.floors.push_back({number, floorShape(columns, count, number, band, number == counts.rbegin()->first),
                                   up * floorGap * float(interior.floors.size())});
    }
    return interior;
}

} // namespace quad
