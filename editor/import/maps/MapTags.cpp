#include "editor/import/maps/MapTags.h"

#include "runtime/base/Hash.h"

#include <QRegularExpression>

namespace quad {

std::optional<float> numberFrom(const QString& text) {
    static const QRegularExpression number(R"(\d+(?:[.,]\d+)?|\.\d+)");
    std::optional<float> greatest;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        greatest = std::max(greatest.value_or(0), match.captured().replace(',', '.').toFloat());
    return greatest;
}

std::optional<float> metresFrom(const QString& text) {
    constexpr float foot = 0.3048F;
    static const QRegularExpression imperial(
        R"(^\D*([\d.]+)\s*(?:'|’|′|ft|feet|foot)\.?\s*(?:([\d.]+)\s*(?:"|''|″|in))?)",
        QRegularExpression::CaseInsensitiveOption),
        inches(R"(\d\s*("|in))"), centimetres(R"(\d\s*cm)"), millimetres(R"(\d\s*mm)");
    if (const auto match = imperial.match(text); match.hasMatch())
        return (match.captured(1).toFloat() + match.captured(2).toFloat() / 12) * foot;
    const std::optional<float> number = numberFrom(text);
    if (!number || *number == 0 || text.trimmed().startsWith('-')) return {};
    if (text.contains(inches)) return *number * foot / 12;
    return *number / (text.contains(centimetres) ? 100.0F : text.contains(millimetres) ? 1000.0F : 1.0F);
}

MapLevels levelsOf(const MapFeature& feature) {
    static const QRegularExpression range(R"(^([-+]?\d{1,3}(?:\.\d+)?)(?:\s*[-–]\s*([-+]?\d{1,3}(?:\.\d+)?))?$)"),
        separator("[;,]");
    MapLevels levels;
    const QString text = feature.tags.value("level", "0") + ';' + feature.tags.value("repeat_on");
    for (const QString& item : text.split(separator, Qt::SkipEmptyParts)) {
        const auto match = range.match(item.trimmed());
        const float first = match.captured(1).toFloat(),
                    second = match.hasCaptured(2) ? match.captured(2).toFloat() : first;
        const float low = std::min(first, second), high = std::max(first, second);
        const bool known = match.hasMatch() && low >= -20 && high <= 200;
        levels.odd = levels.odd || !known || low != std::round(low) || high != std::round(high);
        for (int level = int(std::ceil(low)); known && float(level) <= high; ++level) levels.whole.insert(level);
    }
    return levels;
}

bool isUnderground(const MapFeature& feature) {
    const std::set<int> levels = levelsOf(feature).whole;
    return feature.is("location", {"underground"}) || feature.is("parking", {"underground"}) ||
           (feature.is("tunnel", {"yes", "culvert", "flooded"}) &&
            (feature.has("waterway") || feature.tag("layer").toInt() < 0)) ||
           (!levels.empty() && *levels.rbegin() < 0);
}

bool isClosedToWalkers(const MapFeature& feature) {
    if (feature.is("locked", {"yes"})) return true;
    if (feature.tags.contains("foot")) return feature.is("foot", {"no", "private"});
    return feature.is("access", {"no", "private"}) ||
           feature.is("highway", {"motorway", "motorway_link", "construction"});
}

Opening doorFrom(const MapFeature& node, float usualWidth) {
    std::optional<float> width =
        metresFrom(node.tags.value("door:width", node.tags.value("width", node.tags.value("maxwidth:physical"))));
    // No door is that wide, so it was given in centimetres.
    if (width > 20.0F) width = *width / 100;
    Opening door{.kind = node.is("door", {"no"}) ? OpeningKind::Gap : OpeningKind::Door,
                 .width = std::clamp(std::round(width.value_or(usualWidth) * 100) / 100, 0.7F, 6.0F),
                 .access = DoorAccess::Guessed};
    const bool stepped = numberFrom(node.tag("step_count")) > 0.0F;
    if (node.is("wheelchair", {"yes", "designated"}) ||
        (!node.tags.contains("wheelchair") && width && !node.has("entrance")))
        door.access = DoorAccess::Level;
    if (node.is("wheelchair", {"no"}) || (stepped && !node.tags.contains("wheelchair")))
        door.access = DoorAccess::Barred;
    return door;
}

quint64 idValueFrom(const QString& text) {
    return Hasher().list(text.toUtf8()).value() >> 16 | 1;
}

Object objectFrom(const MapFeature& feature, const QString& part) {
    Object object{.id = {idValueFrom(feature.source + ' ' + part)},
                  .name = feature.tags.value("name").simplified(),
                  .source = feature.source};
    for (const auto& [language, key] : {std::pair("en", "name:en"), std::pair("zh", "name:zh-Hans"),
                                        std::pair("zh", "name:zh"), std::pair("ru", "name:ru")}) {
        const QString name = feature.tags.value(key).simplified();
        if (object.name.isEmpty()) object.name = name;
        if (!name.isEmpty() && name != object.name &&
            std::ranges::count(object.localNames, language, &LocalName::language) == 0)
            object.localNames.append({language, name});
    }
    // These are in no language of their own, and are only searched.
    for (const char* key : {"short_name", "alt_name", "official_name"})
        if (feature.has(key) && !object.name.isEmpty()) object.localNames.append({{}, feature.tag(key)});
    return object;
}

QVector3D toCentimetres(QVector3D position) {
    for (int i = 0; i < 3; ++i) position[i] = float(std::round(double(position[i]) * 100) / 100) + 0.0F;
    return position;
}

QList<QVector3D> cornersFrom(const Polygon& points, QVector3D origin, bool closed, qsizetype most) {
    Polygon line = points;
    if (closed) {
        // The first point always stays, so it must be a real corner.
        std::rotate(
            line.begin(),
            std::ranges::max_element(line, {}, [&](QVector3D p) { return (p - points.front()).lengthSquared(); }),
            line.end());
        line.push_back(line.front());
    }
    float tolerance = 0.04F;
    Polygon kept = simplified(line, tolerance);
    while (qsizetype(kept.size()) > most) kept = simplified(line, tolerance *= 2);
    if (closed) kept.pop_back();
    QList<QVector3D> corners;
    for (const QVector3D point : kept) corners << toCentimetres(point - origin);
    return corners;
}

} // namespace quad
