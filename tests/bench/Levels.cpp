#include "tests/bench/Levels.h"

#include "editor/import/models/ModelReader.h"
#include "runtime/assets/kit/Builder.h"
#include "runtime/geometry/Polygon.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QXmlStreamReader>

namespace quad {

namespace {
World modelLevel(const QString& path, const NavSettings& settings) {
    World world;
    Progress progress;
    world.add(readModel(testData(path), progress).orThrow());
    world.input.settings = settings;
    return world;
}

World recastDemoLevel(const QString& name) {
    NavSettings settings = NavSettings::outdoor();
    settings.cellHeight = 0.2F;
    settings.agentRadius = 0.6F;
    settings.agentHeight = 2;
    settings.maxClimb = 0.9F;
    return modelLevel("navigation/" + name + ".obj", settings);
}

/// The closed ways that are tagged as buildings, in metres from the file's first node.
std::vector<std::vector<QVector3D>> footprintsIn(const QByteArray& osm) {
    constexpr double metresPerDegree = 111'320;
    QHash<qint64, QVector3D> nodes;
    std::optional<QPointF> origin;
    std::vector<QVector3D> way;
    std::vector<std::vector<QVector3D>> footprints;
    for (QXmlStreamReader xml(osm); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"node") {
            const QPointF degrees(attributes.value("lon").toDouble(), attributes.value("lat").toDouble());
            if (!origin) origin = degrees;
            const QPointF metres = (degrees - *origin) * metresPerDegree;
            nodes[attributes.value("id").toLongLong()] = {float(metres.x()) * std::cos(radians(float(origin->y()))), 0,
                                                          float(-metres.y())};
        }
        if (xml.name() == u"nd") {
            way.push_back(nodes.value(attributes.value("ref").toLongLong()));
        } else if (xml.name() != u"tag") {
            way.clear();
        } else if (attributes.value("k") == u"building" && way.size() > 3 && way.front() == way.back()) {
            footprints.emplace_back(way.begin(), way.end() - 1);
        }
    }
    return footprints;
}

/// Each footprint as a block 15 m high, on flat ground.
World buildingsLevel(const QString& path) {
    QProcess gzip;
    gzip.start("gzip", {"-dc", testData(path)});
    gzip.waitForFinished();
    World world;
    world.input.settings = NavSettings::outdoor();
    Box bounds;
    for (std::vector<QVector3D>& outline : footprintsIn(gzip.readAllStandardOutput())) {
        if (planArea(outline) < 0) std::ranges::reverse(outline);
        const QVector3D rise = up * 15;
        Builder block;
        const std::vector<quint32> corners = triangulate(outline);
        for (size_t i = 0; i < corners.size(); i += 3) {
            const QVector3D a = outline[corners[i]], b = outline[corners[i + 1]], c = outline[corners[i + 2]];
            block.face({a + rise, b + rise, c + rise}, palette::slate);
            block.face({c, b, a}, palette::slate);
        }
        for (size_t i = 0; i < outline.size(); ++i) {
            const QVector3D a = outline[i], b = outline[(i + 1) % outline.size()];
            block.face({a, b, b + rise, a + rise}, palette::brick);
            bounds.add(a);
        }
        world.add(block.finish());
    }
    world.floor(bounds.size().x() + 20, bounds.size().z() + 20, bounds.centre());
    return world;
}
} // namespace

std::vector<Level> benchLevels() {
    const QString wanted = qEnvironmentVariable("QUADRANGLE_LEVEL");
    std::vector<Level> levels;
    const auto add = [&](const QString& name, const auto& make) {
        if (wanted.isEmpty() || wanted == name) levels.push_back({name, make()});
    };
    add("campus", [] { return campusWorld(500); });
    if (testData({}).isEmpty()) return levels;
    add("nav_test", [] { return recastDemoLevel("nav_test"); });
    add("dungeon", [] { return recastDemoLevel("dungeon"); });
    add("hills", [] { return modelLevel("faults/floors/hills.obj", NavSettings::indoor()); });
    add("chengdu", [] { return buildingsLevel("maps/chengdu-swjtu.osm.gz"); });
    return levels;
}

} // namespace quad
