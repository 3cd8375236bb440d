#include "editor/bake/WalkField.h"

#include <RecastAlloc.h>

namespace quad {

namespace {
enum Direction { MinusX, PlusZ, PlusX, MinusZ };

template <class T>
T* recastArray(size_t count) {
    void* memory = rcAlloc(std::max<size_t>(count, 1) * sizeof(T), RC_ALLOC_PERM);
    if (!memory) throw std::bad_alloc();
    return static_cast<T*>(memory);
}

/// Removes floor within the radius of an edge, by true distance; Recast's chamfer metric errs by up to 6%.
///
/// Distance runs between cell centres, and a blocked cell's centre is on average half a cell inside the obstacle.
/// Removing r² + 1 rather than (r + ½)² makes up for the blocked cells that a slanting wall only grazes.
void erode(rcCompactHeightfield& field, double radius) {
    const int limit = int(radius * radius + (radius >= 1 ? 1 : 0)), reach = int(std::sqrt(limit));
    if (reach == 0) return;
    const std::array steps{-1, field.width, 1, -field.width};

    struct Place {
        int column, span;
    };

    const auto move = [&](Place& at, int direction) {
        const int layer = rcGetCon(field.spans[at.span], direction);
        if (layer == RC_NOT_CONNECTED) return false;
        at.column += steps[direction];
        at.span = int(field.cells[at.column].index) + layer;
        return true;
    };
    // Clears a run across the row through `at`, which is `dx` cells from an edge along the row.
    const auto clearAcross = [&](Place at, int dx) {
        field.areas[at.span] = RC_NULL_AREA;
        for (const int direction : {PlusZ, MinusZ}) {
            Place along = at;
            for (int dz = 1; dx * dx + dz * dz <= limit && move(along, direction); ++dz)
                field.areas[along.span] = RC_NULL_AREA;
        }
    };
    constexpr unsigned anyUnconnected = 0x20 | 0x20 << 6 | 0x20 << 12 | 0x20 << 18;
    for (int column = 0; column < field.width * field.height; ++column)
        for (int span = int(field.cells[column].index), end = span + int(field.cells[column].count); span < end;
             ++span) {
            if ((field.spans[span].con & anyUnconnected) == 0) continue;
            for (int direction = 0; direction < 4; ++direction) {
                if (rcGetCon(field.spans[span], direction) != RC_NOT_CONNECTED) continue;
                Place at{column, span};
                for (int distance = 1; distance <= reach; ++distance) {
                    if (direction == MinusX || direction == PlusX)
                        clearAcross(at, distance);
                    else
                        field.areas[at.span] = RC_NULL_AREA;
                    if (!move(at, (direction + 2) % 4)) break;
                }
            }
        }
}
} // namespace

CompactField makeWalkField(const BakeGrid& grid, const Floors& floors, qint32 base) {
    CompactField owner(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    if (!owner) throw std::bad_alloc();
    rcCompactHeightfield& field = *owner;
    const int width = grid.width, columns = width * width;
    field.width = field.height = width;
    field.spanCount = int(floors.floors.size());
    field.walkableHeight = grid.height;
    field.walkableClimb = grid.climb;
    field.cs = 1;
    field.ch = grid.settings.cellHeight / grid.settings.cellSize;
    field.bmin[0] = field.bmin[2] = float(-grid.border);
    field.bmax[0] = field.bmax[2] = float(width - grid.border);
    field.bmax[1] = 0xFFFF * field.ch;
    field.cells = recastArray<rcCompactCell>(size_t(columns));
    field.spans = recastArray<rcCompactSpan>(floors.floors.size());
    field.areas = recastArray<uchar>(floors.floors.size());
    if (floors.floors.size() >= 1 << 24) throw std::bad_alloc();

    const quint32* starts = floors.starts.data();
    const Floor* all = floors.floors.data();
    for (int column = 0; column < columns; ++column) {
        const quint32 first = starts[column], count = starts[column + 1] - first;
        if (count >= RC_NOT_CONNECTED)
            refuse(Tr::tr("More than %1 floors lie above one another.").arg(RC_NOT_CONNECTED - 1));
        field.cells[column] = {first & 0xFFFFFF, count & 0xFF};
        for (quint32 i = first; i < first + count; ++i) {
            const Floor floor = all[i];
            const bool inBand = floor.y >= base && floor.y < base + bandHeight;
            // The outermost columns hold no floors, so these neighbours exist.
            const auto layerIn = [&](int neighbour) {
                for (quint32 k = starts[neighbour]; k < starts[neighbour + 1]; ++k)
                    if (std::abs(all[k].y - floor.y) <= grid.climb &&
                        std::min(all[k].ceiling, floor.ceiling) - std::max(all[k].y, floor.y) >= grid.height)
                        return k - starts[neighbour];
                return quint32(RC_NOT_CONNECTED);
            };
            const quint32 connections = layerIn(column - 1) | layerIn(column + width) << 6 | layerIn(column + 1) << 12 |
                                        layerIn(column - width) << 18;
            field.spans[i] = {quint16(inBand ? floor.y - base : 0), 0, connections & 0xFFFFFF, 0xFF};
            field.areas[i] = inBand ? recastArea(floor.area) : RC_NULL_AREA;
        }
    }
    erode(field, grid.radius);
    return owner;
}

} // namespace quad
