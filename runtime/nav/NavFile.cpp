#include "runtime/nav/NavFile.h"

#include "runtime/base/Files.h"
#include "runtime/base/Hash.h"
#include "runtime/geometry/Geometry.h"

#include <QDataStream>
#include <QtEndian>

#include <bit>

namespace quad {

namespace {
constexpr QByteArrayView navMagic = "QUADNAV\n";

[[noreturn]] void refuseDamaged() {
    refuse(Tr::tr("The navmesh is damaged or cut short. Bake it again."));
}

void require(bool sound) {
    if (!sound) refuseDamaged();
}

/// Reads or writes, so that the layout is written down once.
template <bool Reading>
class NavStream {
public:
    explicit NavStream(QByteArray& bytes) : m_stream(&bytes, Reading ? QIODevice::ReadOnly : QIODevice::Append) {
        m_stream.setByteOrder(QDataStream::LittleEndian);
        m_stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    }

    void data(NavData& d) {
        values(d.cellSize, d.cellHeight, d.tileSize, d.agentRadius, d.agentHeight, d.maxClimb, d.inputHash);
        list(d.areas, [&](NavArea& area) { values(area.cost, area.staffOnly); });
        list(d.links, [&](OffMeshLink& link) { values(link.from, link.to, link.twoWay); });
        list(d.seeds, [&](QVector3D& seed) { values(seed); });
        list(d.tiles, [&](std::shared_ptr<const NavTile>& shared) {
            NavTile copy = shared ? *shared : NavTile();
            tile(copy);
            if (Reading) shared = std::make_shared<NavTile>(std::move(copy));
        });
        require(m_stream.status() == QDataStream::Ok && m_stream.atEnd());
    }

private:
    void tile(NavTile& t) {
        values(t.x, t.z);
        list(t.vertices, [&](NavVertex& v) { values(v.x, v.y, v.z); });
        list(t.triangles, [&](auto& corners) { values(corners[0], corners[1], corners[2]); });
        list(t.polygons, [&](NavPolygon& p) {
            values(p.count, p.area, p.level, p.firstTriangle, p.triangleCount);
            require(p.count >= 3 && p.count <= maxPolygonCorners);
            for (int i = 0; i < p.count; ++i) values(p.corners[i]);
        });
        if (Reading) t.findTwins();
    }

    template <class... T>
    void values(T&... v) {
        if constexpr (Reading)
            (m_stream >> ... >> v);
        else
            (m_stream << ... << v);
    }

    template <class T>
    void list(std::vector<T>& items, const auto& each) {
        auto count = quint32(items.size());
        values(count);
        if (Reading) require(count <= m_stream.device()->bytesAvailable() / 4);
        items.resize(count);
        for (T& item : items) each(item);
    }

    QDataStream m_stream;
};

bool plausible(QVector3D p) {
    return finite(p) && p.length() < 1e9F;
}

void checkTile(const NavData& data, const NavTile& tile) {
    const qint64 x0 = qint64(tile.x) * data.tileSize, z0 = qint64(tile.z) * data.tileSize;
    require(std::abs(x0) < farthestCell && std::abs(z0) < farthestCell && !tile.polygons.empty() &&
            tile.vertices.size() < 0xFFFF && tile.polygons.size() < 0x8000);
    for (const NavVertex& v : tile.vertices)
        require(v.x >= x0 && v.x <= x0 + data.tileSize && v.z >= z0 && v.z <= z0 + data.tileSize &&
                std::abs(qint64(v.y)) < farthestCell);
    for (const auto& triangle : tile.triangles) require(std::ranges::all_of(triangle, plausible));
    for (const NavPolygon& p : tile.polygons) {
        require(p.area < data.areas.size() && quint64(p.firstTriangle) + p.triangleCount <= tile.triangles.size() &&
                std::abs(qint64(p.level)) < farthestCell);
        for (int i = 0; i < p.count; ++i) require(p.corners[i] < tile.vertices.size());
        require(tile.isConvex(p));
    }
}

void checkData(const NavData& d) {
    const auto within = [](float v, float low, float high) { return v >= low && v <= high; };
    require(within(d.cellSize, 1e-3F, 100) && within(d.cellHeight, 1e-3F, 100) && d.tileSize >= 1 &&
            d.tileSize <= widestTile && within(d.agentRadius, 0, 1e3F) && within(d.agentHeight, 1e-3F, 1e3F) &&
            within(d.maxClimb, 0, 1e3F) && !d.areas.empty() && d.areas.size() <= maxAreas + 1 &&
            d.tiles.size() <= maxTiles);
    for (const NavArea& area : d.areas) require(within(area.cost, 1, 1e6F));
    for (const OffMeshLink& link : d.links) require(plausible(link.from) && plausible(link.to));
    require(std::ranges::all_of(d.seeds, plausible));
    for (size_t i = 0; i < d.tiles.size(); ++i) {
        checkTile(d, *d.tiles[i]);
        require(i == 0 || tileKey(d.tiles[i - 1]->x, d.tiles[i - 1]->z) < tileKey(d.tiles[i]->x, d.tiles[i]->z));
    }
}

/// Format 1 has the same layout, but lower limits.
quint32 oldestFormatFor(const NavData& data) {
    size_t mostPolygons = 0;
    for (const NavTilePtr& tile : data.tiles) mostPolygons = std::max(mostPolygons, tile->polygons.size());
    const size_t tiles = std::bit_ceil(data.tiles.size());
    return tiles <= 16384 && tiles * std::bit_ceil(mostPolygons) <= size_t(1) << 22 ? 1 : 2;
}

template <class T>
QByteArray littleEndian(T value) {
    QByteArray bytes(sizeof value, Qt::Uninitialized);
    qToLittleEndian(value, bytes.data());
    return bytes;
}
} // namespace

QByteArray navToBytes(const NavData& data) {
    QByteArray bytes = navMagic.toByteArray() + littleEndian(oldestFormatFor(data));
    NavData copy = data;
    NavStream<false>(bytes).data(copy);
    return bytes + littleEndian(Hasher().list(bytes).value());
}

Result<NavData> navFromBytes(const QByteArray& bytes) {
    return guarded({}, [&] {
        constexpr qsizetype header = navMagic.size() + 4, checksum = 8;
        if (!bytes.startsWith(navMagic)) refuse(Tr::tr("This is not a Quadrangle navmesh."));
        require(bytes.size() > header + checksum);
        if (const auto format = qFromLittleEndian<quint32>(bytes.constData() + navMagic.size()); format > navFormat)
            refuse(Tr::tr("The navmesh was baked by a newer Quadrangle (format %1).").arg(format));
        require(bytes.endsWith(littleEndian(Hasher().list(QByteArrayView(bytes).chopped(checksum)).value())));
        QByteArray body = bytes.mid(header).chopped(checksum);
        NavData data;
        NavStream<true>(body).data(data);
        checkData(data);
        return data;
    });
}

Result<NavData> readNavFile(const QString& path) {
    return guarded(path, [&] { return navFromBytes(readFile(path, 512 * megabyte).orThrow()).orThrow(); });
}

} // namespace quad
