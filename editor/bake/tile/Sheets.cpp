#include "editor/bake/tile/Sheets.h"

namespace quad {

namespace {
constexpr std::array<QPoint, 4> besideCell{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// A little more than the body's, as straightening an outline may cut a corner. Even a body of no width is stopped by
/// a wall of no thickness.
float paintedRadius(const BakeGrid& grid) {
    return std::max(grid.settings.agentRadius + 0.3F * grid.pixel, 0.75F * grid.pixel);
}
} // namespace

Sheets::Sheets(const BakeGrid& grid, const Floors& floors)
    : m_grid(grid), m_floors(floors), m_body(paintedRadius(grid), grid.pixel, grid.tilePixels()),
      m_exact(0, grid.pixel, grid.tilePixels()), m_sheetOfFloor(floors.all().size(), -1) {
    std::vector<int> owners(size_t(grid.tileCells) * grid.tileCells, -1);
    for (int z = 0; z < grid.tileCells; ++z)
        for (int x = 0; x < grid.tileCells; ++x)
            for (const Floor& floor : floors.at(x, z))
                if (sheetOf(floor) < 0) grow({x, z, &floor}, owners);
    m_regions.reserve(m_sheets.size());
    for (int i = 0; i < int(m_sheets.size()); ++i) m_regions.push_back({i, 0, pixelsOf(m_sheets[i])});
}

/// Level floor is taken before steps and slopes, so that a sheet ends at a stair rather than across a room.
void Sheets::grow(Member seed, std::vector<int>& owners) {
    const int index = int(m_sheets.size()), size = m_grid.tileCells;
    Sheet& sheet = m_sheets.emplace_back();
    QPoint low(seed.x, seed.z), high = low;
    const auto take = [&](const Member& member) {
        const int other = sheetOf(*member.floor);
        if (other == index) return;
        if (other >= 0) m_sheets[other].hasNeighbours = sheet.hasNeighbours = true;
        int& owner = owners[size_t(member.z) * size + member.x];
        if (other >= 0 || owner == index || (m_floors.at(member.x, member.z).size() > 1 && wouldJump(member, index)))
            return;
        owner = index;
        sheetOf(*member.floor) = index;
        m_members.push_back(member);
    };
    m_members.clear();
    m_later.assign(1, seed);
    for (size_t next = 0, later = 0; next < m_members.size() || later < m_later.size();) {
        if (next == m_members.size()) {
            take(m_later[later++]);
            continue;
        }
        const Member member = m_members[next++];
        low = {std::min(low.x(), member.x), std::min(low.y(), member.z)};
        high = {std::max(high.x(), member.x), std::max(high.y(), member.z)};
        for (const QPoint step : besideCell) {
            const int x = member.x + step.x(), z = member.z + step.y();
            if (unsigned(x) >= unsigned(size) || unsigned(z) >= unsigned(size)) continue;
            const Floor* floor = m_floors.continuing(member.floor->y, x, z);
            if (!floor || sheetOf(*floor) == index) continue;
            if (floor->y == member.floor->y)
                take({x, z, floor});
            else
                m_later.push_back({x, z, floor});
        }
    }
    sheet.cells = {low, high};
    sheet.floors.resize(size_t(sheet.cells.width()) * sheet.cells.height());
    for (const Member& member : m_members) {
        sheet.floors[size_t(member.z - low.y()) * sheet.cells.width() + member.x - low.x()] = member.floor;
        sheet.low = std::min(sheet.low, member.floor->y);
        sheet.high = std::max(sheet.high, member.floor->y);
    }
}

/// Whether a sheet would change from one floor to another where both go on.
bool Sheets::wouldJump(const Member& member, int sheet) const {
    for (const QPoint step : besideCell) {
        const int x = member.x + step.x(), z = member.z + step.y();
        for (const Floor& other : m_floors.at(x, z))
            if (sheetOf(other) == sheet && std::abs(other.y - member.floor->y) > m_grid.rise &&
                m_floors.continuing(member.floor->y, x, z) && m_floors.continuing(other.y, member.x, member.z))
                return true;
    }
    return false;
}

PixelMap Sheets::pixelsOf(const Sheet& sheet) const {
    const int n = m_grid.pixelsPerCell;
    const QRect& cells = sheet.cells;
    PixelMap pixels(QRect(cells.topLeft() * n, cells.size() * n));
    for (int z = cells.top(); z <= cells.bottom(); ++z) {
        const Floor* const* row = &sheet.floors[size_t(z - cells.top()) * cells.width()];
        for (int x = 0; x < cells.width(); ++x) {
            const int first = x;
            while (x < cells.width() && row[x]) ++x;
            pixels.fill((cells.left() + first) * n, (cells.left() + x) * n, z * n, true);
        }
        for (int i = 1; i < n; ++i) pixels.copyRow(z * n, z * n + i);
    }
    if (sheet.high - sheet.low > m_grid.rise) cutCliffs(sheet, pixels);
    return pixels;
}

/// A sheet that winds upwards can come to lie beside itself. Where one of the two floors ends, it loses its last
/// pixels.
void Sheets::cutCliffs(const Sheet& sheet, PixelMap& pixels) const {
    const int n = m_grid.pixelsPerCell;
    for (int z = sheet.cells.top(); z <= sheet.cells.bottom(); ++z)
        for (int x = sheet.cells.left(); x <= sheet.cells.right(); ++x) {
            const Floor* floor = sheet.at(x, z);
            for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
                const Floor* other = floor ? sheet.at(x + step.x(), z + step.y()) : nullptr;
                if (!other || std::abs(floor->y - other->y) <= m_grid.rise) continue;
                const QRect cell(x * n, z * n, n, n);
                QRect strip = cell & cell.translated(step * (n - 1));
                if (m_floors.continuing(floor->y, x + step.x(), z + step.y())) strip.translate(step);
                for (int row = strip.top(); row <= strip.bottom(); ++row)
                    pixels.fill(strip.left(), strip.right() + 1, row, false);
            }
        }
}

void Sheets::paint(const Blocker& blocker, Footprint& footprint, const auto& mapOfSheet, bool on) {
    const int n = m_grid.pixelsPerCell;
    const QRect bounds = footprint.boundsOf(blocker.shape);
    const auto applies = [&](const Floor* floor) {
        return floor && floor->y >= blocker.low && floor->y <= blocker.high;
    };
    bool drawn = false;
    for (size_t index = 0; index < m_sheets.size(); ++index) {
        const Sheet& sheet = m_sheets[index];
        if (sheet.high < blocker.low || sheet.low > blocker.high) continue;
        const QRect area = overlapOf(bounds, m_regions[index].pixels.area());
        if (area.isEmpty()) continue;
        bool any = sheet.low >= blocker.low && sheet.high <= blocker.high, all = true;
        if (!any)
            for (int z = area.top() / n; z <= area.bottom() / n; ++z)
                for (int x = area.left() / n; x <= area.right() / n; ++x) {
                    const Floor* floor = sheet.at(x, z);
                    any = any || applies(floor);
                    all = all && (!floor || applies(floor));
                }
        if (!any) continue;
        if (!std::exchange(drawn, true)) footprint.draw(blocker.shape, bounds);
        PixelMap& pixels = mapOfSheet(int(index));
        for (int z = area.top(); z <= area.bottom(); ++z) {
            const Footprint::Run run = footprint.runIn(z);
            const int first = std::max(run.first, area.left()), end = std::min(run.end, area.right() + 1);
            if (all) {
                pixels.fill(first, end, z, on);
                continue;
            }
            for (int x = first / n; x * n < end; ++x)
                if (applies(sheet.at(x, z / n))) pixels.fill(std::max(first, x * n), std::min(end, x * n + n), z, on);
        }
    }
}

void Sheets::block(const Blocker& blocker) {
    paint(
        blocker, m_body, [&](int sheet) -> PixelMap& { return m_regions[sheet].pixels; }, false);
}

void Sheets::markArea(const Blocker& shape, quint8 area) {
    std::vector<size_t> marked;
    const auto mapOfSheet = [&](int sheet) -> PixelMap& {
        const auto isIt = [&](const Region& region) { return region.sheet == sheet && region.area == area; };
        if (std::ranges::none_of(m_regions, isIt))
            m_regions.push_back({sheet, area, PixelMap(m_regions[sheet].pixels.area())});
        Region& region = *std::ranges::find_if(m_regions, isIt);
        m_regions[sheet].pixels.add(region.pixels);
        m_sheets[sheet].hasNeighbours = true;
        marked.push_back(size_t(&region - m_regions.data()));
        return region.pixels;
    };
    paint(shape, m_exact, mapOfSheet, true);
    for (const size_t region : marked) m_regions[region].pixels.takeFrom(m_regions[m_regions[region].sheet].pixels);
}

int Sheets::regionBeside(int region, QPoint own, QPoint beside) const {
    const int n = m_grid.pixelsPerCell;
    int sheet = m_regions[region].sheet;
    if (own.x() / n != beside.x() / n || own.y() / n != beside.y() / n) {
        const Floor* from = m_sheets[sheet].at(own.x() / n, own.y() / n);
        const Floor* to = m_floors.continuing(from->y, beside.x() / n, beside.y() / n);
        if (!to || m_floors.continuing(to->y, own.x() / n, own.y() / n) != from) return -1;
        sheet = sheetOf(*to);
    }
    return regionAt(sheet, beside);
}

int Sheets::regionAt(int sheet, QPoint pixel) const {
    if (!holds(m_regions[sheet].pixels.area(), pixel.x(), pixel.y())) return -1;
    if (m_regions[sheet].pixels.at(pixel.x(), pixel.y())) return sheet;
    for (size_t other = m_sheets.size(); other < m_regions.size(); ++other)
        if (m_regions[other].sheet == sheet && m_regions[other].pixels.at(pixel.x(), pixel.y())) return int(other);
    return -1;
}

bool Sheets::isOpen(QVector3D place) const {
    const QPoint pixel(int(std::floor(place.x() / m_grid.pixel)), int(std::floor(place.z() / m_grid.pixel)));
    return std::ranges::any_of(m_regions, [&](const Region& region) {
        return region.pixels.area().contains(pixel) && region.pixels.at(pixel.x(), pixel.y()) &&
               std::abs(heightAt(region.sheet, {pixel.x() + 0.5, pixel.y() + 0.5}) - place.y()) <= m_grid.rise;
    });
}

std::optional<float> Sheets::levelOf(int sheet) const {
    return m_sheets[sheet].low == m_sheets[sheet].high ? std::optional(m_sheets[sheet].low) : std::nullopt;
}

/// A straightened outline strays a little from its pixels: over a wall, or onto the sheet that goes on from there.
Sheets::Member Sheets::floorUnder(int index, Plan at) const {
    const Sheet& sheet = m_sheets[index];
    const int n = m_grid.pixelsPerCell;
    const QPoint pixel(int(at.x), int(at.z));
    const auto ownAt = [&](QPoint p) { return Member{p.x() / n, p.y() / n, sheet.at(p.x() / n, p.y() / n)}; };
    if (regionAt(index, pixel) >= 0) return ownAt(pixel);
    for (const int reach : {1, 2})
        for (int z = -reach; z <= reach; z += reach)
            for (int x = -reach; x <= reach; x += reach)
                if (regionAt(index, pixel + QPoint(x, z)) >= 0) return ownAt(pixel + QPoint(x, z));
    Member nearest = ownAt(pixel);
    const int cellX = nearest.x, cellZ = nearest.z;
    for (int reach = 1; reach <= 3; ++reach)
        for (int z = cellZ - reach; z <= cellZ + reach; ++z)
            for (int x = cellX - reach; x <= cellX + reach; ++x) {
                const Floor* own = sheet.at(x, z);
                if (!own) continue;
                const Floor* beyond = m_floors.continuing(own->y, cellX, cellZ);
                if (beyond && sheetOf(*beyond) >= 0 && regionAt(sheetOf(*beyond), pixel) >= 0)
                    return {cellX, cellZ, beyond};
                if (!nearest.floor) nearest = {x, z, own};
            }
    return nearest;
}

float Sheets::heightAt(int sheet, Plan at) const {
    const auto [x, z, floor] = floorUnder(sheet, at);
    if (!floor) return m_sheets[sheet].low;
    const Plan offset = at * m_grid.pixel - Plan{x + 0.5, z + 0.5} * m_grid.cell;
    return floor->y + float(floor->slopeX * offset.x + floor->slopeZ * offset.z);
}

} // namespace quad
