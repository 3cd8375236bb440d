#include "editor/import/maps/OsmFile.h"

#include "runtime/base/Files.h"

#include <osmium/area/assembler.hpp>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include <unordered_set>

namespace quad {

namespace {

constexpr size_t mostMapNodes = 3'000'000;

using OsmId = osmium::object_id_type;
using TagTest = bool (*)(const osmium::TagList&);

bool isUniversity(const osmium::TagList& tags) {
    return tags.has_tag("amenity", "university") || tags.has_tag("amenity", "college");
}

bool isOfInterest(const osmium::TagList& tags) {
    constexpr std::array keys{"building", "building:part", "highway", "area:highway", "barrier",  "landuse", "leisure",
                              "natural",  "waterway",      "indoor",  "door",         "entrance", "room",    "place"};
    return isUniversity(tags) || tags.has_tag("amenity", "parking") || tags.has_tag("man_made", "pier") ||
           std::ranges::any_of(keys, [&](const char* key) { return tags.has_key(key); });
}

/// Browsers and map servers give such files any name, so the format is taken from the first bytes.
osmium::io::File osmFileAt(const QString& path) {
    checkReadable(path, std::numeric_limits<qint64>::max()).orThrow();
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    const char* format = nullptr;
    if (head.startsWith("\x1F\x8B")) format = "osm.gz";
    if (head.startsWith("BZh")) format = "osm.bz2";
    if (head.left(32).contains("OSMHeader")) format = "pbf";
    if (!format && toUtf8(head).contains("<osm")) format = "osm";
    if (!format) refuse(Tr::tr("This is not OpenStreetMap data. Choose an .osm, .osm.gz, .osm.bz2 or .pbf file."));
    return osmium::io::File(QFileInfo(path).absoluteFilePath().toStdString(), format);
}

/// The wanted objects of a file that touch a box, each with all that it is made of. The file may be in any order.
class OsmExtract {
public:
    /// Without a valid box, it takes no nodes for their own sake, and the wanted ways and relations anywhere.
    OsmExtract(const QString& path, const osmium::Box& box, TagTest wanted, Progress& progress)
        : m_file(osmFileAt(path)), m_box(box), m_wanted(wanted), m_progress(progress) {
        if (box.valid()) read<osmium::Node>([this](const osmium::Node& node) { takeIfInside(node); });
        std::unordered_set<OsmId> touching, members;
        if (box.valid())
            read<osmium::Way>([&](const osmium::Way& way) {
                if (std::ranges::any_of(way.nodes(), [this](const osmium::NodeRef& node) { return isInside(node); }))
                    touching.insert(way.id());
            });
        read<osmium::Relation>([&](const osmium::Relation& relation) { takeRelation(relation, touching, members); });
        read<osmium::Way>([&](const osmium::Way& way) {
            if (members.contains(way.id()) || (m_wanted(way.tags()) && (!box.valid() || touching.contains(way.id()))))
                takeWay(way);
        });
        read<osmium::Node>([this](const osmium::Node& node) {
            m_nodeBounds.extend(node.location());
            if (const auto found = m_locations.find(node.id()); found != m_locations.end())
                found->second = node.location();
        });
        for (osmium::Way& way : m_objects.select<osmium::Way>())
            for (osmium::NodeRef& node : way.nodes())
                if (!node.location().valid()) node.set_location(m_locations[node.ref()]);
    }

    /// What the file says that it covers, or else what its nodes do.
    osmium::Box bounds() const { return m_statedBounds.valid() ? m_statedBounds : m_nodeBounds; }

    void convert(MapData& data) const {
        for (const osmium::OSMObject& object : m_objects.select<osmium::OSMObject>()) {
            if (!m_wanted(object.tags())) continue;
            m_progress.throwIfCancelled();
            MapFeature feature{QString("%1/%2").arg(osmium::item_type_to_name(object.type())).arg(object.id())};
            for (const osmium::Tag& tag : object.tags()) feature.tags[tag.key()] = tag.value();
            QString fault;
            if (object.type() == osmium::item_type::node)
                feature.point = positionOf(static_cast<const osmium::Node&>(object).location(), data.origin);
            else if (object.type() == osmium::item_type::way)
                fault = shapeWay(static_cast<const osmium::Way&>(object), data.origin, feature);
            else
                fault = shapeRelation(static_cast<const osmium::Relation&>(object), data.origin, feature);
            if (!fault.isEmpty()) data.leftOut.append({feature.title(), fault});
            data.features.push_back(std::move(feature));
        }
        std::ranges::sort(data.features, {}, &MapFeature::source);
    }

private:
    template <class Kind>
    void read(const auto& visit) {
        constexpr float passes = 5;
        osmium::io::Reader reader(m_file, osmium::osm_entity_bits::from_item_type(Kind::itemtype),
                                  osmium::io::read_meta::no);
        m_statedBounds = reader.header().joined_boxes();
        while (const osmium::memory::Buffer buffer = reader.read()) {
            const float share = float(reader.offset()) / float(std::max<size_t>(1, reader.file_size()));
            m_progress.report((float(m_pass) + std::min(share, 1.0F)) / passes, Tr::tr("Reading the map"));
            for (const Kind& object : buffer.select<Kind>())
                if (object.visible()) visit(object);
            if (m_locations.size() > mostMapNodes)
                refuse(Tr::tr("The area holds more than %L1 points. Choose a smaller one.").arg(mostMapNodes));
        }
        reader.close();
        ++m_pass;
    }

    bool isInside(const osmium::NodeRef& node) const {
        return m_locations.contains(node.ref()) || (node.location().valid() && m_box.contains(node.location()));
    }

    size_t keep(const osmium::OSMObject& object) {
        m_objects.add_item(object);
        return m_objects.commit();
    }

    void takeIfInside(const osmium::Node& node) {
        if (!node.location().valid() || !m_box.contains(node.location())) return;
        m_locations[node.id()] = node.location();
        if (m_wanted(node.tags()) && m_keptNodes.insert(node.id()).second) keep(node);
    }

    void takeWay(const osmium::Way& way) {
        if (!m_ways.contains(way.id())) m_ways[way.id()] = keep(way);
        for (const osmium::NodeRef& node : way.nodes()) m_locations.try_emplace(node.ref());
    }

    void takeRelation(const osmium::Relation& relation, const std::unordered_set<OsmId>& touching,
                      std::unordered_set<OsmId>& members) {
        const auto touches = [&](const osmium::RelationMember& member) {
            return member.type() == osmium::item_type::way && touching.contains(member.ref());
        };
        if (!relation.tags().has_tag("type", "multipolygon") || !m_wanted(relation.tags()) ||
            (m_box.valid() && std::none_of(relation.members().begin(), relation.members().end(), touches)))
            return;
        keep(relation);
        for (const osmium::RelationMember& member : relation.members())
            if (member.type() == osmium::item_type::way) members.insert(member.ref());
    }

    static QVector3D positionOf(osmium::Location location, const MapOrigin& origin) {
        return origin.positionOf({location.lat(), location.lon()});
    }

    static void addPatches(const osmium::memory::Buffer& areas, const MapOrigin& origin, MapFeature& feature) {
        const auto polygonOf = [&](const osmium::NodeRefList& ring) {
            Polygon polygon;
            for (size_t i = 1; i < ring.size(); ++i) polygon.push_back(positionOf(ring[i].location(), origin));
            return polygon;
        };
        for (const osmium::Area& area : areas.select<osmium::Area>())
            for (const osmium::OuterRing& outer : area.outer_rings()) {
                Patch& patch = feature.patches.emplace_back(Patch{polygonOf(outer)});
                for (const osmium::InnerRing& inner : area.inner_rings(outer)) patch.holes.push_back(polygonOf(inner));
            }
    }

    static QString shapeWay(const osmium::Way& way, const MapOrigin& origin, MapFeature& feature) {
        bool whole = true;
        feature.lines.emplace_back();
        for (const osmium::NodeRef& node : way.nodes()) {
            whole = whole && node.location().valid();
            if (node.location().valid())
                feature.lines.back().push_back(positionOf(node.location(), origin));
            else
                feature.lines.emplace_back();
        }
        std::erase_if(feature.lines, [](const Polygon& line) { return line.size() < 2; });
        const bool closed = way.nodes().size() > 3 && way.is_closed(),
                   linear = (feature.has("highway") || feature.has("barrier") || feature.has("waterway")) &&
                            !feature.has("area") && !feature.has("building");
        if (!whole)
            return linear && !feature.lines.empty()
                       ? Tr::tr("The file lacks some of its points, so a part of it is missing.")
                       : Tr::tr("The file lacks some of its points.");
        if (!closed)
            return feature.has("building") || feature.is("indoor", {"room", "corridor", "area"})
                       ? Tr::tr("Its outline is not closed.")
                       : QString();
        osmium::memory::Buffer areas(1024);
        osmium::area::Assembler{osmium::area::AssemblerConfig()}(way, areas);
        addPatches(areas, origin, feature);
        return feature.patches.empty() && !linear ? Tr::tr("Its outline crosses itself.") : QString();
    }

    QString shapeRelation(const osmium::Relation& relation, const MapOrigin& origin, MapFeature& feature) const {
        // The assembler goes by the relation's own list, which must then hold nothing but the ways that it is given.
        osmium::memory::Buffer copy(1024);
        copy.add_item(relation);
        auto& listed = copy.get<osmium::Relation>(copy.commit());
        std::vector<const osmium::Way*> ways;
        for (osmium::RelationMember& member : listed.members()) {
            if (member.type() != osmium::item_type::way) {
                member.set_ref(0);
                continue;
            }
            const auto found = m_ways.find(member.ref());
            if (found == m_ways.end()) return Tr::tr("The file lacks a part of its outline.");
            ways.push_back(&m_objects.get<osmium::Way>(found->second));
        }
        osmium::memory::Buffer areas(1024);
        osmium::area::Assembler{osmium::area::AssemblerConfig()}(listed, ways, areas);
        addPatches(areas, origin, feature);
        return feature.patches.empty() ? Tr::tr("Its outline is broken, or the file lacks some of its points.")
                                       : QString();
    }

    osmium::io::File m_file;
    osmium::Box m_box, m_statedBounds, m_nodeBounds;
    TagTest m_wanted;
    Progress& m_progress;
    int m_pass = 0;
    std::unordered_map<OsmId, osmium::Location> m_locations;
    std::unordered_set<OsmId> m_keptNodes;
    std::unordered_map<OsmId, size_t> m_ways; ///< Where each is in the buffer.
    osmium::memory::Buffer m_objects{1 << 16};
};

/// Turns what libosmium throws into words for staff.
template <class Work>
auto readingOsm(const QString& path, const Work& work) {
    return guarded(path, [&] {
        try {
            return work();
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            refuse(Tr::tr("The file is damaged or cut short (%1). Download it again.")
                       .arg(QString::fromUtf8(error.what()).left(120)));
        }
    });
}

Box boundsOfPatches(const MapFeature& feature) {
    Box box;
    for (const Patch& patch : feature.patches) box.add(boundsOf(patch.outline));
    return box;
}

const MapFeature* largestUniversityIn(const MapData& data) {
    const MapFeature* largest = nullptr;
    for (const MapFeature& feature : data.features)
        if (feature.is("amenity", {"university", "college"}) && !feature.patches.empty() &&
            (!largest || boundsOfPatches(feature).size().length() > boundsOfPatches(*largest).size().length()))
            largest = &feature;
    return largest;
}

bool isTooWide(const Box& box) {
    return std::max(box.size().x(), box.size().z()) > widestMap;
}

/// The largest site, with the sites next to it.
Box campusIn(const MapData& universities) {
    constexpr float nextTo = 250, margin = 40; // metres
    const MapFeature* largest = largestUniversityIn(universities);
    if (!largest) return {};
    Box campus;
    for (const Patch& patch : largest->patches)
        if (boundsOf(patch.outline).size().length() > campus.size().length()) campus = boundsOf(patch.outline);
    const Box nearby = campus.grown(nextTo);
    for (const MapFeature& feature : universities.features)
        for (const Patch& patch : feature.patches) {
            Box together = campus;
            together.add(boundsOf(patch.outline));
            if (nearby.meets(boundsOf(patch.outline)) && !isTooWide(together.grown(margin))) campus = together;
        }
    return campus.grown(margin);
}

} // namespace

bool isMapFile(const QString& path) {
    return std::ranges::any_of(std::array{".osm", ".osm.gz", ".osm.bz2", ".pbf"},
                               [&](const char* ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

Result<MapSurvey> surveyMap(const QString& path, Progress& progress) {
    return readingOsm(path, [&] {
        const OsmExtract extract(path, {}, isUniversity, progress);
        const osmium::Box bounds = extract.bounds();
        if (!bounds.valid()) refuse(Tr::tr("The file holds no points. Export the area again, with all its data."));
        const GeoBox whole{bounds.bottom_left().lon(), bounds.bottom_left().lat(), bounds.top_right().lon(),
                           bounds.top_right().lat()};
        MapData universities{whole.origin()};
        extract.convert(universities);
        const Box campus = campusIn(universities);
        return MapSurvey{whole, campus.empty() ? whole : GeoBox::of(campus, universities.origin)};
    });
}

Result<MapData> readMap(const QString& path, const GeoBox& area, const MapOrigin& origin, Progress& progress) {
    return readingOsm(path, [&] {
        MapData data{origin, area.inMetres(origin)};
        if (area.empty()) refuse(Tr::tr("The area is empty."));
        if (isTooWide(data.area))
            refuse(Tr::tr("The area is %L1 × %L2 km, and a campus can be at most 5 km across. Choose a smaller area, "
                          "or export a smaller part of the map.")
                       .arg(data.area.size().x() / 1000, 0, 'f', 1)
                       .arg(data.area.size().z() / 1000, 0, 'f', 1));
        const osmium::Box box(std::max(area.west, -180.0), std::max(area.south, -90.0), std::min(area.east, 180.0),
                              std::min(area.north, 90.0));
        OsmExtract(path, box, isOfInterest, progress).convert(data);
        if (const MapFeature* university = largestUniversityIn(data)) data.name = university->tags.value("name");
        return data;
    });
}

} // namespace quad
