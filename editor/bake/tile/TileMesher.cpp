#include "editor/bake/tile/TileMesher.h"

#include "editor/bake/tile/Heights.h"
#include "editor/bake/tile/Ledges.h"
#include "editor/bake/tile/Straightening.h"
#include "editor/bake/tile/Trimming.h"
#include "editor/bake/tile/Walls.h"

namespace quad {

namespace {
NavTile openTile(const BakeGrid& grid, const TileSource& source, const TileSurface& ground) {
    const qint32 size = grid.tilePixels();
    NavTile tile{source.x, source.z};
    tile.vertices.reserve(4);
    std::array<QVector3D, 4> corners;
    for (const QPoint corner : {QPoint(0, 0), QPoint(0, size), QPoint(size, size), QPoint(size, 0)}) {
        const float y =
            ground.planeAt(float(corner.x()) * grid.pixel, float(corner.y()) * grid.pixel) / grid.settings.cellHeight;
        corners[tile.vertices.size()] = {float(corner.x()), y, float(corner.y())};
        tile.vertices.push_back({source.x * size + corner.x(), qint32(std::lround(y)), source.z * size + corner.y()});
    }
    const qint32 level = tile.vertices[0].y;
    if (std::ranges::count(tile.vertices, level, &NavVertex::y) < 4)
        tile.triangles = {{corners[0], corners[1], corners[2]}, {corners[0], corners[2], corners[3]}};
    tile.polygons.push_back({{0, 1, 2, 3}, 4, 0, level, 0, quint32(tile.triangles.size()), {-1, -1, -1, -1, -1, -1}});
    return tile;
}

void paintVolumes(const BakeGrid& grid, const TileSurfaces& surfaces, const std::vector<NumberedVolume>& volumes,
                  Sheets& sheets) {
    for (const bool blocking : {true, false})
        for (const NumberedVolume& volume : volumes) {
            std::array corners = volume.foot;
            for (QVector3D& corner : corners) corner -= surfaces.origin;
            Blocker shape{Fragment(corners), volume.foot[0].y() - grid.climb - grid.settings.cellHeight,
                          volume.foot[0].y() + volume.height};
            if (!shape.shape.clip(Fragment::X, surfaces.reach.low.x(), surfaces.reach.high.x()) ||
                !shape.shape.clip(Fragment::Z, surfaces.reach.low.z(), surfaces.reach.high.z()))
                continue;
            if (blocking && !volume.area) sheets.block(shape);
            if (!blocking && volume.area && *volume.area > 0) sheets.markArea(shape, *volume.area);
        }
}

/// One for each part, and only for a gap that somebody may walk over.
std::vector<BakeNote> notesOnGaps(const BakeGrid& grid, const TileSurfaces& surfaces, const Ledges& ledges,
                                  const Sheets& sheets) {
    std::vector<BakeNote> notes;
    for (const Bridge& bridge : ledges.bridges) {
        const QVector3D place = (bridge.from + bridge.to) / 2 + bridge.outward * grid.widestCrack / 4;
        const auto isNoted = [&](const BakeNote& note) {
            return note.model == bridge.surface->model && note.part == bridge.surface->part;
        };
        if (bridge.overBevel || std::ranges::any_of(notes, isNoted) || !sheets.isOpen(place)) continue;
        bool empty = true;
        surfaces.lying.visit({place - up * grid.climb, place + up * grid.climb}, [&](quint32 index) {
            empty = empty && !surfaces.all[index].covers(place.x(), place.z());
        });
        if (empty)
            notes.push_back(
                {BakeNote::Kind::ClosedGap, bridge.surface->model, bridge.surface->part, surfaces.origin + place});
    }
    return notes;
}

/// Collects the polygons of a tile. Regions that meet share their corners.
class TileAssembler {
public:
    TileAssembler(const BakeGrid& grid, const Sheets& sheets, const TileSource& source)
        : m_grid(grid), m_sheets(sheets), m_tile{source.x, source.z} {}

    void addRegion(std::span<Contour> outlines) {
        trimWalls(outlines, m_grid);
        const Sheets::Region& region = m_sheets.regions()[outlines.front().region];
        for (const ConvexPolygon& outline : convexPolygonsOf(outlines, m_grid)) {
            NavPolygon polygon{.area = region.area};
            for (const Plan corner : outline) polygon.corners[polygon.count++] = vertexAt(region.sheet, corner);
            addHeights(m_grid, m_sheets, region.sheet, outline, polygon, m_tile);
            m_tile.polygons.push_back(polygon);
            if (m_tile.vertices.size() >= 0xFFFF || m_tile.polygons.size() >= 0x8000)
                refuse(Tr::tr("A tile has too much detail to mesh. Use a smaller tile size."));
        }
    }

    NavTile finish() {
        m_tile.findTwins();
        return std::move(m_tile);
    }

private:
    quint16 vertexAt(int sheet, Plan at) {
        const float cellHeight = m_grid.settings.cellHeight;
        const NavVertex vertex{m_tile.x * m_grid.tilePixels() + qint32(at.x),
                               qint32(std::lround(m_sheets.heightAt(sheet, at) / cellHeight)),
                               m_tile.z * m_grid.tilePixels() + qint32(at.z)};
        const quint64 key = tileKey(vertex.x, vertex.z);
        for (auto [same, end] = m_numbers.equal_range(key); same != end; ++same)
            if (float(std::abs(m_tile.vertices[same->second].y - vertex.y)) * cellHeight < 0.7F * m_grid.headroom)
                return same->second;
        m_tile.vertices.push_back(vertex);
        return m_numbers.emplace(key, quint16(m_tile.vertices.size() - 1))->second;
    }

    const BakeGrid& m_grid;
    const Sheets& m_sheets;
    NavTile m_tile;
    std::multimap<quint64, quint16> m_numbers;
};
} // namespace

Box NumberedVolume::bounds() const {
    return Fragment(foot).bounds();
}

BakedTile meshTile(const BakeGrid& grid, const TileSource& source, std::vector<NumberedVolume> volumes) {
    const TileSurfaces surfaces(grid, source);
    if (std::ranges::none_of(surfaces.all, &TileSurface::walkable)) return {};
    float lowest = infinity;
    for (const TileSurface& surface : surfaces.all) lowest = std::min(lowest, surface.bounds.low.y());
    const Box around = grid.surroundingsOf(source.x, source.z);
    std::erase_if(volumes, [&](const NumberedVolume& volume) {
        Fragment foot(volume.foot);
        return volume.foot[0].y() + volume.height < lowest - grid.settings.cellHeight ||
               !foot.clip(Fragment::X, around.low.x(), around.high.x()) ||
               !foot.clip(Fragment::Z, around.low.z(), around.high.z());
    });
    if (const TileSurface* ground = surfaces.openGround(grid);
        ground && volumes.empty() && grid.settings.cornersPerPolygon >= 4)
        return {std::make_shared<const NavTile>(openTile(grid, source, *ground)), true};

    Floors floors(grid, surfaces);
    const Ledges ledges(grid, surfaces, floors);
    floors.addBridges(ledges.bridges);
    Sheets sheets(grid, floors);
    if (sheets.regions().empty()) return {};
    for (const Blocker& drop : ledges.drops) sheets.block(drop);
    for (const Blocker& wall : findWalls(grid, surfaces, floors, ledges.covered)) sheets.block(wall);
    const bool hadFloor =
        std::ranges::all_of(volumes, [](const NumberedVolume& volume) { return volume.area.has_value(); });
    paintVolumes(grid, surfaces, volumes, sheets);

    std::vector<Contour> outlines = traceContours(grid, sheets);
    if (outlines.empty()) return {nullptr, hadFloor};
    straighten(outlines, grid, sheets);
    TileAssembler assembler(grid, sheets, source);
    for (size_t first = 0, end = 0; first < outlines.size(); first = end) {
        while (end < outlines.size() && outlines[end].region == outlines[first].region) ++end;
        assembler.addRegion(std::span(outlines).subspan(first, end - first));
    }
    return {std::make_shared<const NavTile>(assembler.finish()), true, notesOnGaps(grid, surfaces, ledges, sheets)};
}

} // namespace quad
