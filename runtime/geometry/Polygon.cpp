#include "runtime/geometry/Polygon.h"

#include <QPointF>

#include <numeric>

namespace quad {

namespace {

/// Seen from above; positive if `point` is on the left of the way from `a` to `b`.
double sideOf(QVector3D a, QVector3D b, QVector3D point) {
    return double(b.z() - a.z()) * (point.x() - a.x()) - double(b.x() - a.x()) * (point.z() - a.z());
}

bool crossesSides(std::span<const QVector3D> outline, QVector3D a, QVector3D b) {
    for (size_t i = 0; i < outline.size(); ++i) {
        const QVector3D c = outline[i], d = outline[(i + 1) % outline.size()];
        if (sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0) return true;
    }
    return false;
}

/// Whether the inside of an anticlockwise outline lies in a direction from one of its corners.
bool opensTowards(const Polygon& outline, size_t corner, QVector3D point) {
    const QVector3D before = outline[(corner + outline.size() - 1) % outline.size()], at = outline[corner],
                    after = outline[(corner + 1) % outline.size()];
    const bool pastFirst = sideOf(before, at, point) >= 0, pastSecond = sideOf(at, after, point) >= 0;
    return sideOf(before, at, after) > 0 ? pastFirst && pastSecond : pastFirst || pastSecond;
}

/// Lets the outline run into the last of the holes and out again.
void bridgeToLastHole(Polygon& outline, std::vector<Polygon>& holes) {
    Polygon hole = holes.back();
    std::rotate(hole.begin(), std::ranges::max_element(hole, {}, [](QVector3D p) { return p.x(); }), hole.end());
    const QVector3D start = hole.front();
    std::vector<size_t> order(outline.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t i) { return (outline[i] - start).lengthSquared(); });
    const auto seen = std::ranges::find_if(order, [&](size_t i) {
        return opensTowards(outline, i, start) && !crossesSides(outline, start, outline[i]) &&
               std::ranges::none_of(holes,
                                    [&](const Polygon& other) { return crossesSides(other, start, outline[i]); });
    });
    holes.pop_back();
    if (seen == order.end()) return;
    hole.insert(hole.end(), {start, outline[*seen]});
    outline.insert(outline.begin() + std::ptrdiff_t(*seen) + 1, hole.begin(), hole.end());
}

} // namespace

std::vector<quint32> triangulate(std::span<const QVector3D> outline) {
    QVector3D normal;
    for (size_t i = 2; i < outline.size(); ++i) normal += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    int dropped = 0;
    for (int axis = 1; axis < 3; ++axis)
        if (std::abs(normal[axis]) > std::abs(normal[dropped])) dropped = axis;
    std::vector<QPointF> points;
    for (const QVector3D p : outline)
        points.emplace_back(p[(dropped + 1) % 3], p[(dropped + 2) % 3] * (normal[dropped] < 0 ? -1.0 : 1.0));
    const auto turn = [&](quint32 a, quint32 b, quint32 c) {
        const QPointF u = points[b] - points[a], v = points[c] - points[a];
        return u.x() * v.y() - u.y() * v.x();
    };

    std::vector<quint32> ring(outline.size()), triangles;
    std::iota(ring.begin(), ring.end(), 0);
    const auto cornersAt = [&](size_t i) {
        return std::array{ring[(i + ring.size() - 1) % ring.size()], ring[i % ring.size()],
                          ring[(i + 1) % ring.size()]};
    };
    const auto isEar = [&](size_t i) {
        const std::array ear = cornersAt(i);
        return turn(ear[0], ear[1], ear[2]) > 0 && std::ranges::none_of(ring, [&](quint32 p) {
                   const bool isCorner =
                       std::ranges::any_of(ear, [&](quint32 corner) { return outline[corner] == outline[p]; });
                   return !isCorner && turn(ear[0], ear[1], p) >= 0 && turn(ear[1], ear[2], p) >= 0 &&
                          turn(ear[2], ear[0], p) >= 0;
               });
    };
    for (size_t at = 1; ring.size() >= 3;) {
        size_t tried = 0;
        while (tried < ring.size() && !isEar(at + tried)) ++tried;
        if (tried == ring.size()) {
            // No ear is left in a degenerate outline: cut where it adds the least area.
            const auto sliver = [&](size_t i) { return std::abs(std::apply(turn, cornersAt(at + i))); };
            tried = 0;
            for (size_t i = 1; i < ring.size(); ++i)
                if (sliver(i) < sliver(tried)) tried = i;
        }
        at = (at + tried) % ring.size();
        for (const quint32 corner : cornersAt(at)) triangles.push_back(corner);
        ring.erase(ring.begin() + std::ptrdiff_t(at));
    }
    return triangles;
}

std::vector<QVector3D> clipped(std::span<const QVector3D> polygon, QVector3D normal, float least) {
    std::vector<QVector3D> kept;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const QVector3D a = polygon[i], b = polygon[(i + 1) % polygon.size()];
        const float from = dot(a, normal) - least, to = dot(b, normal) - least;
        if (from >= 0) kept.push_back(a);
        if (from * to < 0) kept.push_back(lerp(a, b, from / (from - to)));
    }
    return kept;
}

float planArea(std::span<const QVector3D> outline) {
    float area = 0;
    for (size_t i = 2; i < outline.size(); ++i)
        area += cross(outline[i - 1] - outline[0], outline[i] - outline[0]).y() / 2;
    return area;
}

float shareAlong(QVector3D point, QVector3D a, QVector3D b) {
    return a == b ? 0 : std::clamp(dot(point - a, b - a) / (b - a).lengthSquared(), 0.0F, 1.0F);
}

bool encloses(std::span<const QVector3D> outline, QVector3D point) {
    bool inside = false;
    for (size_t i = 0; i < outline.size(); ++i) {
        const QVector3D a = outline[i], b = outline[(i + 1) % outline.size()];
        if ((a.z() > point.z()) != (b.z() > point.z()) && (sideOf(a, b, point) > 0) == (b.z() > a.z()))
            inside = !inside;
    }
    return inside;
}

bool runsThrough(std::span<const QVector3D> outline, QVector3D a, QVector3D b) {
    return encloses(outline, (a + b) / 2) || crossesSides(outline, a, b);
}

float distanceToSides(std::span<const QVector3D> corners, bool closed, QVector3D point) {
    float least = infinity;
    for (size_t i = 0; i + (closed ? 0 : 1) < corners.size(); ++i) {
        const QVector3D a = flat(corners[i]), b = flat(corners[(i + 1) % corners.size()]);
        least = std::min(least, flat(lerp(a, b, shareAlong(flat(point), a, b)) - point).length());
    }
    return least;
}

QVector3D middleOf(std::span<const QVector3D> outline) {
    constexpr int divisions = 6;
    const Box box = boundsOf(outline);
    const auto clearance = [&](QVector3D p) { return encloses(outline, p) ? distanceToSides(outline, true, p) : -1; };
    QVector3D best = box.centre();
    // The centre wins unless another point is clearly further from the sides.
    float most = clearance(best) * 1.2F;
    const auto offer = [&](QVector3D p) {
        if (const float room = clearance(p); room > most) {
            most = room;
            best = p;
        }
    };
    for (int x = 1; x < divisions; ++x)
        for (int z = 1; z < divisions; ++z)
            offer(box.low + box.size() * QVector3D(float(x), divisions / 2.0F, float(z)) / divisions);
    if (most < 1)
        for (const Polygon& triangle : trianglesOf({outline.begin(), outline.end()}))
            offer((triangle[0] + triangle[1] + triangle[2]) / 3);
    return best;
}

std::vector<Polygon> trianglesOf(Polygon outline, std::vector<Polygon> holes) {
    if (outline.size() < 3) return {};
    if (planArea(outline) < 0) std::ranges::reverse(outline);
    std::erase_if(holes, [](const Polygon& hole) { return hole.size() < 3; });
    for (Polygon& hole : holes)
        if (planArea(hole) > 0) std::ranges::reverse(hole);
    std::ranges::stable_sort(holes, {}, [](const Polygon& hole) { return boundsOf(hole).high.x(); });
    while (!holes.empty()) bridgeToLastHole(outline, holes);
    Polygon level;
    std::ranges::transform(outline, std::back_inserter(level), flat);
    const std::vector<quint32> indices = triangulate(level);
    std::vector<Polygon> triangles;
    for (size_t i = 0; i < indices.size(); i += 3)
        if (Polygon triangle{outline[indices[i]], outline[indices[i + 1]], outline[indices[i + 2]]};
            planArea(triangle) > 1e-6F)
            triangles.push_back(std::move(triangle));
    return triangles;
}

void cutOut(std::vector<Polygon>& pieces, const Polygon& hole) {
    constexpr float leastArea = 1e-5F; // square metres
    const auto inward = [&](size_t side) { return unit(cross(up, flat(hole[(side + 1) % hole.size()] - hole[side]))); };
    std::vector<Polygon> kept;
    for (Polygon& piece : pieces) {
        std::vector<Polygon> outside;
        Polygon rest = piece;
        for (size_t side = 0; side < hole.size() && planArea(rest) > leastArea; ++side) {
            const QVector3D normal = inward(side);
            if (normal.isNull()) continue;
            if (Polygon part = clipped(rest, -normal, -dot(hole[side], normal)); planArea(part) > leastArea)
                outside.push_back(std::move(part));
            rest = clipped(rest, normal, dot(hole[side], normal));
        }
        if (planArea(rest) > leastArea)
            std::ranges::move(outside, std::back_inserter(kept));
        else
            kept.push_back(std::move(piece));
    }
    pieces = std::move(kept);
}

Polygon stripAlong(QVector3D from, QVector3D to, float width) {
    const QVector3D left = unit(cross(up, flat(to - from))) * width / 2;
    return {from - left, to - left, to + left, from + left};
}

Polygon mapped(std::span<const QVector3D> points, const QMatrix4x4& transform) {
    Polygon result;
    result.reserve(points.size());
    for (const QVector3D point : points) result.push_back(transform.map(point));
    return result;
}

Polygon simplified(std::span<const QVector3D> line, float tolerance) {
    if (line.size() < 3) return {line.begin(), line.end()};
    Polygon kept{line.front()};
    std::vector<size_t> ends{line.size() - 1};
    for (size_t first = 0; !ends.empty();) {
        const QVector3D a = line[first], b = line[ends.back()];
        size_t furthest = 0;
        float most = tolerance;
        for (size_t i = first + 1; i < ends.back(); ++i)
            if (const float off = (lerp(a, b, shareAlong(line[i], a, b)) - line[i]).length(); off > most) {
                most = off;
                furthest = i;
            }
        if (furthest > 0) {
            ends.push_back(furthest);
            continue;
        }
        kept.push_back(b);
        first = ends.back();
        ends.pop_back();
    }
    return kept;
}

Box boundsOf(std::span<const QVector3D> points) {
    Box box;
    for (const QVector3D point : points) box.add(point);
    return box;
}

} // namespace quad
