#include "editor/import/maps/Clipping.h"

#include <polyclipping/clipper.hpp>

namespace quad {

namespace {

namespace clipper = ClipperLib;

clipper::Path clipperPathOf(const Polygon& points) {
    clipper::Path path;
    for (const QVector3D point : points)
        path.emplace_back(std::llround(point.x() * 100.0), std::llround(point.z() * 100.0));
    return path;
}

Polygon pointsOf(const clipper::Path& path) {
    Polygon points;
    for (const clipper::IntPoint point : path)
        points.emplace_back(float(double(point.X) / 100), 0, float(double(point.Y) / 100));
    return points;
}

void addPatchesTo(clipper::Clipper& clip, const std::vector<Patch>& patches, clipper::PolyType role) {
    const auto add = [&](const Polygon& ring, bool outer) {
        clipper::Path path = clipperPathOf(ring);
        if (clipper::Orientation(path) != outer) clipper::ReversePath(path);
        clip.AddPath(path, role, true);
    };
    for (const Patch& patch : patches) {
        add(patch.outline, true);
        for (const Polygon& hole : patch.holes) add(hole, false);
    }
}

std::vector<Patch> patchesOf(const clipper::PolyTree& tree) {
    std::vector<Patch> patches;
    for (const clipper::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole()) continue;
        Patch& patch = patches.emplace_back(Patch{pointsOf(node->Contour)});
        for (const clipper::PolyNode* hole : node->Childs) patch.holes.push_back(pointsOf(hole->Contour));
    }
    std::ranges::stable_sort(patches, std::greater(), &Patch::area);
    return patches;
}

std::vector<Patch> combined(const std::vector<Patch>& patches, const std::vector<Patch>& others,
                            clipper::ClipType how) {
    clipper::Clipper clip;
    addPatchesTo(clip, patches, clipper::ptSubject);
    addPatchesTo(clip, others, clipper::ptClip);
    clipper::PolyTree tree;
    clip.Execute(how, tree, clipper::pftNonZero, clipper::pftNonZero);
    return patchesOf(tree);
}

std::vector<Polygon> combinedLines(const std::vector<Polygon>& lines, const std::vector<Patch>& others,
                                   clipper::ClipType how) {
    clipper::Clipper clip;
    for (const Polygon& line : lines) clip.AddPath(clipperPathOf(line), clipper::ptSubject, false);
    addPatchesTo(clip, others, clipper::ptClip);
    clipper::PolyTree tree;
    clip.Execute(how, tree, clipper::pftNonZero, clipper::pftNonZero);
    clipper::Paths paths;
    clipper::OpenPathsFromPolyTree(tree, paths);
    std::vector<Polygon> result;
    std::ranges::transform(paths, std::back_inserter(result), pointsOf);
    return result;
}

} // namespace

std::vector<Patch> without(const std::vector<Patch>& patches, const std::vector<Patch>& taken) {
    return combined(patches, taken, clipper::ctDifference);
}

std::vector<Patch> within(const std::vector<Patch>& patches, const Box& box) {
    return combined(patches, {patchOf(box)}, clipper::ctIntersection);
}

std::vector<Polygon> linesWithout(const std::vector<Polygon>& lines, const std::vector<Patch>& taken) {
    return taken.empty() ? lines : combinedLines(lines, taken, clipper::ctDifference);
}

std::vector<Polygon> linesWithin(const std::vector<Polygon>& lines, const Box& box) {
    const auto inside = [&](QVector3D point) { return box.distanceTo(point) == 0; };
    if (std::ranges::all_of(lines, [&](const Polygon& line) { return std::ranges::all_of(line, inside); }))
        return lines;
    return combinedLines(lines, {patchOf(box)}, clipper::ctIntersection);
}

std::vector<Patch> bandsAlong(const std::vector<Polygon>& lines, float width) {
    clipper::ClipperOffset offset;
    for (const Polygon& line : lines) offset.AddPath(clipperPathOf(line), clipper::jtMiter, clipper::etOpenSquare);
    clipper::PolyTree tree;
    offset.Execute(tree, width * 50);
    return patchesOf(tree);
}

Patch patchOf(const Box& box) {
    return {{flat(box.corner(0)), flat(box.corner(4)), flat(box.corner(5)), flat(box.corner(1))}};
}

} // namespace quad
