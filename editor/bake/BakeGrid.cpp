#include "editor/bake/BakeGrid.h"

#include "runtime/nav/NavData.h"

namespace quad {

BakeGrid::BakeGrid(const NavSettings& s, double area) : settings(s) {
    constexpr double veryLargeArea = 1e6; // square metres
    constexpr float largestPixel = 0.02F, rounding = 0.004F;
    const bool veryLarge = area > veryLargeArea;
    const float wanted = veryLarge ? std::max(s.cellSize, NavSettings::outdoor().cellSize) : s.cellSize;
    cell = std::clamp(wanted, s.agentRadius / 16, std::max(1.4F * s.agentRadius, NavSettings::indoor().cellSize));
    pixelsPerCell = std::clamp(int(std::ceil(cell / largestPixel - 0.01F)), 1, 32);
    pixel = cell / float(pixelsPerCell);
    tileCells = std::min(veryLarge ? std::max(s.tileSize, NavSettings::outdoor().tileSize) : s.tileSize,
                         widestTile / pixelsPerCell);
    border = int(std::ceil(s.agentRadius / cell)) + 2;

    steepest = std::tan(radians(s.maxSlope));
    climb = s.maxClimb + rounding;
    headroom = s.agentHeight - rounding;
    rise = std::max(climb, std::min(climb + cell * steepest, 0.49F * s.agentHeight));
    widestCrack = std::clamp(s.maxClimb, 0.02F, 0.1F);
    widestHole = 4 * widestCrack;
    widestBevel = widestCrack + std::min(climb / std::max(steepest, 0.01F), 1.0F);
    margin = std::max(float(border) * cell,
                      s.agentRadius + widestCrack + std::max({widestBevel, widestHole, s.agentRadius}) + pixel);
    leastUpness = std::cos(radians(s.maxSlope)) - 1e-5F;
}

Box BakeGrid::surroundingsOf(qint32 x, qint32 z) const {
    const auto metres = [&](qint32 tiles) { return float(tiles * tileWidth()); };
    return Box{{metres(x), -infinity, metres(z)}, {metres(x + 1), infinity, metres(z + 1)}}.grown(margin);
}

} // namespace quad
