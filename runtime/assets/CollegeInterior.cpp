#include "runtime/assets/CollegeInterior.h"

#include "runtime/assets/Cutaway.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/assets/kit/Parts.h"
#include "runtime/mediafiles/Pictures.h"

#include <set>

namespace quad {

namespace {

using namespace palette;

ShapePtr suiteShape(QRgb colour, const QImage& logo, float scale) {
    constexpr float width = Cutaway::bay - 1, depth = Cutaway::suiteDepth - 0.6F, height = 4.2F;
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
        const QImage face = faceImage({{}, 1, 1}, kit::mixed(colour, white, 0.75F), {}, logo);
        for (const bool onTop : {true, false}) {
            b = Builder();
            b.transform.scale(scale);
            b.transform.translate(onTop ? QVector3D(0, height + 0.16F, 2.1F) : QVector3D(0, 2.6F, depth / 2 + 0.05F));
            b.transform.rotate(onTop ? -90 : 0, 1, 0, 0);
            b.panel({}, onTop ? 4.2F : 1.4F, onTop ? 4.2F : 1.4F, 0xFFFFFF);
            addPictureFace(model, b.finish().meshes[0].primitives[0], face);
        }
    }
    return std::make_shared<const Shape>(std::move(model));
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
                                   suiteFor(file, *studio, room / Cutaway::bay), at});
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
    int most = 0;
    for (const Scene* studio : studios) most = std::max(most, ++counts[studio->floor]);
    // Empty floors are shown too, unless there would be a great many.
    const int lowest = std::min(1, counts.empty() ? 1 : counts.begin()->first),
              highest = counts.empty() ? 1 : counts.rbegin()->first;
    for (int number = lowest; number <= highest && highest - lowest < 12; ++number)
        if (number != 0) counts.try_emplace(number, 0);
    const Cutaway building(college, most);
    CollegeInterior interior{.grounds = building.grounds(), .roof = building.roof()};
    auto studio = studios.begin();
    for (const auto& [number, count] : counts) {
        for (int slot = 0; slot < count; ++slot, ++studio)
            interior.suites.push_back(
                {(*studio)->id, interior.floors.size(), suiteFor(file, **studio, 1), building.place(slot)});
        interior.floors.push_back({number, building.storey(count, number, interior.floors.empty()),
                                   up * building.storeyHeight() * float(interior.floors.size())});
    }
    interior.roofOffset = up * building.storeyHeight() * float(interior.floors.size());
    return interior;
}

} // namespace quad
