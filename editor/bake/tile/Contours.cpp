#include "editor/bake/tile/Contours.h"

namespace quad {

namespace {
/// Each is a left turn from the one before. The first runs along the top of a pixel.
constexpr std::array<QPoint, 4> contourSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
/// The corner of its pixel at which each starts.
constexpr std::array<QPoint, 4> contourStarts{{{1, 0}, {0, 0}, {0, 1}, {1, 1}}};

Contour traceFrom(const BakeGrid& grid, const Sheets& sheets, int region, QPoint start, PixelMap& done) {
    const PixelMap& pixels = sheets.regions()[region].pixels;
    const auto size = unsigned(grid.tilePixels());
    const bool hasNeighbours = sheets.hasNeighbours(region);
    // An edge can be split only at a corner, so a limit on length needs corners along straight walls too.
    const int longestRun = grid.settings.maxEdgeLength > 0 ? grid.pixelsPerCell : grid.tilePixels();
    Contour outline{region};
    QPoint pixel = start;
    size_t way = 0;
    int run = longestRun;
    do {
        if (way == 0) done.set(pixel.x(), pixel.y());
        const QPoint outside = pixel + contourSteps[(way + 3) % 4];
        int beyond = Contour::wall;
        if (unsigned(outside.x()) >= size || unsigned(outside.y()) >= size)
            beyond = Contour::seam;
        else if (hasNeighbours)
            beyond = sheets.regionBeside(region, pixel, outside);
        if (run++ >= longestRun || beyond != outline.corners.back().beyond) {
            outline.corners.push_back({pixel.x() + contourStarts[way].x(), pixel.y() + contourStarts[way].y(), beyond});
            run = 1;
        }
        const QPoint ahead = pixel + contourSteps[way], diagonal = outside + contourSteps[way];
        if (!pixels.at(ahead.x(), ahead.y())) {
            way = (way + 1) % 4;
            run = longestRun;
        } else if (pixels.at(diagonal.x(), diagonal.y())) {
            pixel = diagonal;
            way = (way + 3) % 4;
            run = longestRun;
        } else {
            pixel = ahead;
        }
    } while (pixel != start || way != 0);
    return outline;
}

bool surrounds(const Contour& outline, Plan point) {
    bool inside = false;
    Contour::Corner before = outline.corners.back();
    for (const Contour::Corner& corner : outline.corners) {
        if (corner.x > point.x && (corner.z > point.z) != (before.z > point.z)) inside = !inside;
        before = corner;
    }
    return inside;
}

/// An outline comes before the holes in it.
void dropSmallIslands(std::vector<Contour>& outlines, size_t first, double leastArea) {
    for (size_t i = first; i < outlines.size(); ++i) {
        const double area = outlines[i].area();
        if (area <= 0 || area >= leastArea || std::ranges::any_of(outlines[i].corners, [](const Contour::Corner& c) {
                return c.beyond != Contour::wall;
            }))
            continue;
        std::vector<size_t> inside{i};
        bool alone = true;
        for (size_t k = i + 1; k < outlines.size(); ++k) {
            if (outlines[k].corners.empty() || !surrounds(outlines[i], outlines[k].corners[0].plan() + Plan{-0.5, 0.5}))
                continue;
            inside.push_back(k);
            alone = alone && std::ranges::all_of(outlines[k].corners,
                                                 [](const Contour::Corner& c) { return c.beyond == Contour::wall; });
        }
        if (alone)
            for (const size_t k : inside) outlines[k].corners.clear();
    }
}
} // namespace

double Contour::area() const {
    double twice = 0;
    for (size_t i = 0, before = corners.size() - 1; i < corners.size(); before = i++)
        twice += cross(corners[before].plan(), corners[i].plan());
    return twice / 2;
}

std::vector<Contour> traceContours(const BakeGrid& grid, const Sheets& sheets) {
    std::vector<Contour> outlines;
    for (int region = 0; region < int(sheets.regions().size()); ++region) {
        const PixelMap& pixels = sheets.regions()[region].pixels;
        PixelMap done(pixels.area());
        const size_t first = outlines.size();
        pixels.eachTopEdge(done, [&](int x, int z) {
            outlines.push_back(traceFrom(grid, sheets, region, {x, z}, done));
        });
        dropSmallIslands(outlines, first, grid.settings.minRegionArea / (grid.pixel * grid.pixel));
    }
    std::erase_if(outlines, [](const Contour& outline) { return outline.corners.empty(); });
    return outlines;
}

} // namespace quad
