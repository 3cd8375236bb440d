#include "editor/tools/CharacterMarks.h"

#include "runtime/geometry/Polygon.h"
#include "runtime/nav/Path.h"

namespace quad {

void drawRanges(const Character& character, CharacterMode mode, QVector3D position, Overlay& overlay) {
    const auto range = [&](float radius, const QColor& colour, const QString& label) {
        if (radius <= 0) return;
        overlay.ring(position + up * 0.02F, radius, colour, 2);
        overlay.markers.push_back({position, colour, Overlay::Symbol::Tag, label.arg(metresInWords(radius)), radius});
    };
    range(character.stoppingDistance, ink::stopping, Tr::tr("stop %1"));
    if (mode == CharacterMode::Follow) range(character.triggerDistance, ink::trigger, Tr::tr("trigger %1"));
    if (mode != CharacterMode::Combined) return;
    range(character.aggroDistance, ink::aggro, Tr::tr("notices within %1"));
    range(character.maxFollowDistance, ink::maxFollow, Tr::tr("max follow %1"));
}

void drawPatrol(const Character& character, QVector3D position, const NavMesh* mesh, int currentPoint,
                Overlay& overlay) {
    if (character.usesZone()) {
        const std::vector<quint32> triangles =
            character.zone.size() <= 200 ? triangulate(spanOf(character.zone)) : std::vector<quint32>();
        for (const quint32 corner : triangles)
            overlay.triangles.push_back({character.zone[corner], withAlpha(ink::route, 90)});
        const QList<QVector3D> outline = character.zone + QList{character.zone.first()};
        return overlay.stroke(spanOf(outline), ink::route, 2.5F, 0.2F);
    }
    const QList<PatrolPoint>& points = character.points;
    const auto leg = [&](QVector3D from, QVector3D to, float dash) {
        const Path path = mesh ? findPath(*mesh, from, to) : Path{PathStatus::Complete, {from, to}};
        if (path.status == PathStatus::Complete)
            overlay.stroke(path.points, ink::route, dash > 0 ? 1.5F : 3, dash);
        else
            overlay.stroke(std::array{from, to}, ink::problem, 3, 0.25F);
    };
    for (qsizetype i = 0; i < points.size(); ++i) {
        if (i == 0 && currentPoint < 0) leg(position, points[0].position, 0.12F);
        if (i + 1 < points.size() || (character.loop && i > 0))
            leg(points[i].position, points[(i + 1) % points.size()].position, 0);
        if (const auto heading = points[i].facing)
            overlay.arrow(points[i].position, points[i].position + facing(*heading) * 0.7F, ink::route, 2);
        if (currentPoint >= 0)
            overlay.markers.push_back({points[i].position, i == currentPoint ? ink::currentPath : ink::route,
                                       i == currentPoint ? Overlay::Symbol::Diamond : Overlay::Symbol::Dot,
                                       QString::number(i + 1)});
    }
}

} // namespace quad
