#include "editor/bake/tile/ConvexPolygons.h"

#include "editor/bake/tile/Triangulation.h"

namespace quad {

namespace {
Triangulation triangulateOutlines(std::span<const Contour> outlines, double size) {
    constexpr double frame = 16; // pixels round the tile
    Triangulation mesh(std::array<Plan, 4>{
        {{-frame, -frame}, {-frame, size + frame}, {size + frame, size + frame}, {size + frame, -frame}}});
    std::vector<int> numbers;
    for (const Contour& outline : outlines)
        for (const Contour::Corner& corner : outline.corners) numbers.push_back(mesh.add(corner.plan()));
    size_t first = 0;
    for (const Contour& outline : outlines) {
        const size_t count = outline.corners.size();
        for (size_t i = 0; i < count; ++i)
            if (!mesh.fix(numbers[first + i], numbers[first + (i + 1) % count]))
                refuse(Tr::tr("A tile has too much detail to mesh. Use a smaller tile size."));
        first += count;
    }
    mesh.relax();
    return mesh;
}

/// For each triangle, whether an odd number of fixed edges lies between it and the frame.
std::vector<qint8> findInside(const Triangulation& mesh) {
    const auto& edges = mesh.edges();
    std::vector<qint8> inside(edges.size() / 3, -1);
    std::vector<int> waiting{int(std::ranges::find(edges, -1, &Triangulation::Edge::twin) - edges.begin()) / 3};
    inside[waiting[0]] = 0;
    while (!waiting.empty()) {
        const int triangle = waiting.back();
        waiting.pop_back();
        for (int e = 3 * triangle; e < 3 * triangle + 3; ++e) {
            if (edges[e].twin < 0 || inside[edges[e].twin / 3] >= 0) continue;
            inside[edges[e].twin / 3] = qint8(inside[triangle] ^ int(edges[e].fixed));
            waiting.push_back(edges[e].twin / 3);
        }
    }
    return inside;
}
} // namespace

std::vector<ConvexPolygon> convexPolygonsOf(std::span<const Contour> outlines, const BakeGrid& grid) {
    const Triangulation mesh = triangulateOutlines(outlines, grid.tilePixels());
    const std::vector<qint8> inside = findInside(mesh);
    const auto& edges = mesh.edges();
    std::vector<int> next(edges.size(), -1), previous(edges.size()); // `next` is -1 for an edge that is gone
    std::vector<std::pair<double, int>> inner;
    for (int e = 0; e < int(edges.size()); ++e) {
        if (inside[e / 3] != 1) continue;
        next[e] = Triangulation::next(e);
        previous[e] = Triangulation::previous(e);
        const Plan along = mesh.startOf(next[e]) - mesh.startOf(e);
        if (!edges[e].fixed && edges[e].twin > e) inner.emplace_back(-dot(along, along), e);
    }
    std::ranges::sort(inner);
    const auto cornersRound = [&](int first) {
        int count = 1;
        for (int e = next[first]; e != first; e = next[e]) ++count;
        return count;
    };
    const auto turnsLeft = [&](int in, int out) {
        return cross(mesh.startOf(out) - mesh.startOf(in), mesh.startOf(next[out]) - mesh.startOf(out)) > 0;
    };
    for (const auto& [length, e] : inner) {
        const int twin = edges[e].twin;
        if (!turnsLeft(previous[e], next[twin]) || !turnsLeft(previous[twin], next[e]) ||
            cornersRound(e) + cornersRound(twin) - 2 > grid.settings.cornersPerPolygon)
            continue;
        for (const auto& [in, out] : {std::pair(previous[e], next[twin]), std::pair(previous[twin], next[e])}) {
            next[in] = out;
            previous[out] = in;
        }
        next[e] = next[twin] = -1;
    }
    std::vector<ConvexPolygon> polygons;
    for (int first = 0; first < int(edges.size()); ++first) {
        if (next[first] < 0) continue;
        ConvexPolygon& polygon = polygons.emplace_back();
        for (int e = first; next[e] >= 0; e = std::exchange(next[e], -1)) polygon.append(mesh.startOf(e));
    }
    return polygons;
}

} // namespace quad
