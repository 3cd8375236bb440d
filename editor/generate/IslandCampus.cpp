#include "editor/generate/IslandCampus.h"

#include "editor/document/Edits.h"
#include "runtime/assets/Ground.h"
#include "runtime/assets/kit/Kit.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace quad {
namespace {

constexpr qsizetype mostColleges = 8;
constexpr float plotRadius = 17; // m

struct CoursePart {
    QString name;
    QList<DraftSection*> sections;
};

/// Such as "Week 1–4", if the sections are numbered alike.
QString nameOfRange(const QList<DraftSection*>& sections, qsizetype number) {
    static const QRegularExpression numbered(R"(^(\D{2,12}|第)(\d+)([周章讲课]?))");
    QList<QRegularExpressionMatch> matches;
    for (const DraftSection* section : sections)
        if (const QRegularExpressionMatch match = numbered.match(section->title()); match.hasMatch()) matches << match;
    if (sections.size() == 1) return sections.first()->title();
    if (matches.size() < 2 || matches.first().captured(1) != matches.last().captured(1))
        return Tr::tr("Part %1").arg(number);
    return matches.first().captured(1) + matches.first().captured(2) + "–" + matches.last().captured(2) +
           matches.last().captured(3);
}

QList<CoursePart> partsOf(const QString& courseName, const QList<DraftSection*>& sections) {
    QList<CoursePart> parts;
    for (DraftSection* section : sections) {
        auto part = std::ranges::find(parts, section->part, &CoursePart::name);
        if (part == parts.end()) part = parts.insert(parts.size(), {section->part});
        part->sections << section;
    }
    if (parts.size() > 1 && parts.size() <= mostColleges) {
        for (CoursePart& part : parts)
            if (part.name.isEmpty()) part.name = courseName;
        return parts;
    }
    constexpr qsizetype usualStudios = 4;
    const qsizetype count =
        sections.size() <= 6 ? 1 : std::min((sections.size() + usualStudios - 1) / usualStudios, mostColleges);
    parts.clear();
    for (qsizetype i = 0; i < count; ++i) {
        const qsizetype first = i * sections.size() / count;
        const QList<DraftSection*> own = sections.mid(first, (i + 1) * sections.size() / count - first);
        parts.append({count == 1 ? courseName : nameOfRange(own, i + 1), own});
    }
    return parts;
}

/// Level within `radius` of the middle, rising to the hills beyond it.
void levelTheMiddle(Ground& ground, float radius) {
    constexpr float slope = 14; // m
    for (int i = 0; i < Terrain::samples; ++i) {
        const QVector3D point = ground.sample(i);
        const float wild = std::clamp((flat(point).length() - radius) / slope, 0.0F, 1.0F);
        if (wild < 1) ground.setHeight(i, Ground::plateau + (point.y() - Ground::plateau) * wild);
    }
}

void plantTrees(Scene& map, const Ground& ground, const QList<QVector3D>& plots, QRandomGenerator& random) {
    QList<QVector3D> trees;
    const float size = ground.terrain().size;
    const auto between = [&random](float low, float high) {
        return std::round(10 * (low + float(random.bounded(double(high - low))))) / 10;
    };
    for (int tries = 0; tries < 2000 && float(trees.size()) < size * 0.4F; ++tries) {
        QVector3D at(between(-size / 2, size / 2), 0, between(-size / 2, size / 2));
        at.setY(std::round(100 * ground.heightAt(at)) / 100);
        const auto within = [at](float reach) {
            return [=](QVector3D other) { return flat(other - at).length() < reach; };
        };
        if (at.y() < 0.8F || ground.nearTrail(at, 3) || std::ranges::any_of(plots, within(plotRadius + 2)) ||
            std::ranges::any_of(trees, within(7)))
            continue;
        const char* piece = at.y() < 1.8F ? "palm"
                            : at.y() > 3.5F
                                ? "pine"
                                : std::array{"tree", "tree", "tree-blossom", "bush"}[size_t(random.bounded(4))];
        const float scale = between(0.9F, 1.3F);
        map.put({.id = ObjectId::generate(),
                 .name = Tr::tr(findKitPiece(piece)->label),
                 .position = at,
                 .rotation = {0, std::round(between(-180, 180)), 0},
                 .scale = {scale, scale, scale},
                 .data = Prop{kitModel(piece)}});
        trees << at;
    }
}

} // namespace

void addIslandCampus(Project& project, const QString& courseName, const QList<DraftSection*>& sections) {
    const QList<CoursePart> parts = partsOf(courseName, sections);
    // The colleges stand in an arc round a square, and leave its south side open to the view.
    const float apart = std::min(70.0F, 290.0F / float(parts.size())),
                ring = std::max(32.0F, 1.1F * plotRadius / std::sin(qDegreesToRadians(apart / 2)));
    QRandomGenerator random(quint32(idValueOf(courseName.toUtf8())));
    Terrain terrain{.seed = random.bounded(1, 1000), .size = std::round((ring + plotRadius) * 4.2F)};
    const SceneId map = addScene(project, SceneKind::Map);
    project.scene(map)->name = Tr::tr("Island");
    project.scene(map)->environment = {
        .sunHeading = 60, .sunElevation = 42, .hazeDistance = 1100, .sea = true, .fillLight = 0.6F};
    const QVector3D square(0, Ground::plateau, 0);
    QList<QVector3D> plots{square};
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const float heading = std::round(apart * (float(parts.size() - 1) / 2 - float(i)));
        plots << square - facing(heading) * ring;
        terrain.trails.append({{{}, flat(plots.last()) * (1 - 5 / ring)}});
        const ObjectId anchor =
            addObject(project, map, {.position = plots.last(), .rotation = {0, heading, 0}, .data = Anchor()});
        College& college = *findById(project.colleges, project.collegeAt(anchor)->id);
        college.name = parts[i].name;
        QStringList names;
        for (DraftSection* section : parts[i].sections) {
            section->venue = {college.id};
            names << section->title();
        }
        college.description = names.mid(0, 6).join(" · ") + (names.size() > 6 ? " …" : "");
    }
    terrain.trails.append({{{}, {0, 0, ring + plotRadius}}});
    Ground ground(terrain);
    levelTheMiddle(ground, ring + plotRadius);
    addObject(project, map, {.data = ground.terrain()});
    addObject(project, map,
              {.name = Tr::tr(findKitPiece("plaza")->label), .position = square, .data = Prop{kitModel("plaza")}});
    addObject(project, map,
              {.position = square + QVector3D(0, 0, plotRadius), .rotation = {0, 180, 0}, .data = Spawn()});
    plantTrees(*project.scene(map), ground, plots, random);
}

} // namespace quad
