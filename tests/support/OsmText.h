#pragma once

#include "editor/import/maps/MapData.h"

namespace quad {

/// A made-up OpenStreetMap file, described in metres. Points at the same place are the same node.
class OsmText {
public:
    /// `tags` are like "building=yes|name=Hall".
    int node(QVector3D at, const QString& tags = {}) {
        auto found = std::ranges::find(m_nodes, at, &Node::at);
        if (found == m_nodes.end()) found = m_nodes.insert(m_nodes.end(), {at});
        found->tags += tagsAsXml(tags);
        return int(found - m_nodes.begin()) + 1;
    }

    void way(int id, const Polygon& points, const QString& tags) {
        QString& xml = m_ways[id] = QString("<way id='%1' version='1' user='Mapper Name' uid='7'>").arg(id);
        for (const QVector3D point : points)
            xml += QString("<nd ref='%1'/>").arg(point == missing ? 999999 : node(point));
        xml += tagsAsXml(tags) + "</way>\n";
    }

    void box(int id, float west, float north, float east, float south, const QString& tags) {
        way(id, {{west, 0, north}, {east, 0, north}, {east, 0, south}, {west, 0, south}, {west, 0, north}}, tags);
    }

    void multipolygon(int id, int outer, int inner, const QString& tags) {
        m_relations += QString("<relation id='%1' version='1'><member type='way' ref='%2' role='outer'/><member "
                               "type='way' ref='%3' role='inner'/>%4</relation>\n")
                           .arg(id)
                           .arg(outer)
                           .arg(inner)
                           .arg(tagsAsXml("type=multipolygon|" + tags));
    }

    void removeWay(int id) { m_ways.erase(id); }

    QByteArray bytes() const {
        QString xml = "<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n";
        for (size_t i = 0; i < m_nodes.size(); ++i) {
            const MapOrigin::Degrees place = origin().degreesOf(m_nodes[i].at);
            xml += QString("<node id='%1' version='1' lat='%2' lon='%3'>")
                       .arg(i + 1)
                       .arg(place.latitude, 0, 'f', 7)
                       .arg(place.longitude, 0, 'f', 7) +
                   m_nodes[i].tags + "</node>\n";
        }
        for (const auto& [id, way] : m_ways) xml += way;
        return (xml + m_relations + "</osm>\n").toUtf8();
    }

    /// About 280 × 220 m, with the point (0, 0) in its middle.
    static GeoBox area() { return {9.998, 49.999, 10.002, 50.001}; }

    /// Stands for a node that the file lacks.
    static constexpr QVector3D missing{1e6F, 0, 1e6F};

private:
    struct Node {
        QVector3D at;
        QString tags;
    };

    static MapOrigin origin() { return area().origin(); }

    static QString tagsAsXml(const QString& tags) {
        QString xml;
        for (const QString& tag : tags.split('|', Qt::SkipEmptyParts))
            xml += QString("<tag k=\"%1\" v=\"%2\"/>").arg(tag.section('=', 0, 0), tag.section('=', 1).toHtmlEscaped());
        return xml;
    }

    std::vector<Node> m_nodes;
    std::map<int, QString> m_ways;
    QString m_relations;
};

/// A path from "Library", which has a mapped entrance, to "Physics", which has none.
inline OsmText smallUniversity() {
    OsmText map;
    map.box(1, -90, -60, 90, 60, "amenity=university|name=Small University");
    map.way(10, {{-70, 0, -10}, {-40, 0, -10}, {-40, 0, 0}, {-40, 0, 10}, {-70, 0, 10}, {-70, 0, -10}},
            "building=university|name=Library|name:zh=图书馆|building:levels=2");
    map.node({-40, 0, 0}, "entrance=main|wheelchair=yes");
    map.box(11, 40, -10, 70, 10, "building=university|name=Physics");
    map.way(20, {{-40, 0, 0}, {0, 0, 0}, {39, 0, 0}}, "highway=footway|name=Long Walk");
    return map;
}

} // namespace quad
