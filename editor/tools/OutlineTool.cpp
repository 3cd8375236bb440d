#include "editor/tools/OutlineTool.h"

#include "editor/document/BuildingEdits.h"
#include "editor/document/Edits.h"
#include "editor/tools/DrawTools.h"
#include "editor/tools/Handles.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/Rooms.h"
#include "runtime/assets/Ground.h"

namespace quad {

namespace {

/// With corners close enough together to follow an island's hills.
QList<QVector3D> drapedOverIsland(const Scene& scene, const QList<QVector3D>& corners) {
    const Object* island = scene.first<Terrain>();
    if (!island) return corners;
    const Ground ground(*island->as<Terrain>());
    const QMatrix4x4 frame = island->transform(), inverse = frame.inverted();
    Polygon line;
    for (qsizetype i = 1; i < corners.size(); ++i) {
        const int pieces =
            std::clamp(int((corners[i] - corners[i - 1]).length()), 1, mostOutdoorCorners / int(corners.size()));
        for (int piece = i == 1 ? 0 : 1; piece <= pieces; ++piece) {
            const QVector3D on = inverse.map(lerp(corners[i - 1], corners[i], float(piece) / float(pieces)));
            line.push_back(frame.map(flat(on) + up * std::max(ground.heightAt(on), 0.0F)));
        }
    }
    line = simplified(line, 0.02F);
    return {line.begin(), line.end()};
}

/// That of the plan being traced or, in a building with storeys, of its longest wall.
QQuaternion turnOfWalls(const ToolContext& context) {
    if (const SceneIndex::Entry* plan = planOnStorey(context))
        return QQuaternion::fromAxisAndAngle(up, plan->object->rotation.y());
    const Scene& scene = *context.document.scene();
    const Object* first = scene.storeys.isEmpty() ? nullptr : scene.first<Room>();
    const Polygon outline = first ? first->outline() : Polygon();
    QVector3D longest;
    for (size_t i = 0; i < outline.size(); ++i)
        if (const QVector3D side = outline[(i + 1) % outline.size()] - outline[i]; side.length() > longest.length())
            longest = side;
    return QQuaternion::fromAxisAndAngle(
        up, std::remainder(qRadiansToDegrees(std::atan2(longest.x(), longest.z())), 90.0F));
}

/// In the middle of the wall that the author is looking at.
Opening entranceTowards(const Perimeter& perimeter, QVector3D eye) {
    Opening best;
    float most = -infinity;
    for (int wall = 0; wall < perimeter.wallCount(); ++wall) {
        const auto [from, to] = perimeter.wallEnds(wall);
        const float length = (to - from).length();
        const Opening door{OpeningKind::Door, wall, std::round(length * 50) / 100,
                           std::clamp(length - 0.6F, 0.3F, 1.8F)};
        const float score = dot(perimeter.outwardAt(door), unit(flat(eye))) * std::min(length, 6.0F);
        if (score > std::exchange(most, std::max(most, score))) best = door;
    }
    return best;
}

} // namespace

class OutlineTool::RectangleDrag : public Drag {
public:
    RectangleDrag(OutlineTool& tool, QVector3D from)
        : m_tool(tool), m_from(from), m_transaction(tool.m_context.document, tool.label()) {}

    void move(const ToolInput& input) override {
        const auto to = input.ray.onLevel(m_from.y());
        if (!to) return;
        m_tool.m_under.reset();
        const std::optional<QVector3D> snapped = input.control ? std::nullopt : m_tool.m_snap.snap(*to);
        const QQuaternion turn = m_tool.m_prototype.as<Room>() ? turnOfWalls(m_tool.m_context) : QQuaternion();
        QList<QVector3D> corners =
            rectangleBetween({}, turn.conjugated() * (snapped.value_or(tidy(*to, wallStep(input))) - m_from));
        for (QVector3D& corner : corners) corner = m_from + turn * corner;
        m_made = std::abs(planArea(spanOf(corners))) >= 0.25F;
        m_transaction.update(m_made ? m_tool.make(corners, true, true) : [](Project&, Selection&) {});
    }

    void finish() override {
        m_transaction.commit();
        if (m_made) m_tool.noteMade();
    }

    void tap() override { m_tool.m_corners = {m_from}; }

private:
    OutlineTool& m_tool;
    QVector3D m_from;
    Document::Transaction m_transaction;
    bool m_made = false;
};

QString OutlineTool::label() const {
    if (m_prototype.as<Character>()) return Tr::tr("Draw a patrol zone");
    return m_prototype.as<Room>() ? Tr::tr("Draw a room") : Tr::tr("Draw “%1”").arg(m_prototype.title());
}

QString OutlineTool::hint() const {
    if (isLine()) return Tr::tr("Click along its course. Double-click, or press Enter, to finish.");
    if (!m_corners.isEmpty())
        return m_prototype.as<Room>()
                   ? Tr::tr("Click the next corner. Click the first to close the room, or press Enter for walls alone.")
                   : Tr::tr("Click the next corner. Click the first, or press Enter, to finish.");
    if (m_prototype.as<Room>())
        return Tr::tr("Drag a rectangle for a room, or click its corners one by one. Esc stops.");
    if (m_prototype.as<Character>())
        return Tr::tr("Drag a box for the character to wander in, or click the corners of any shape. Esc stops.");
    return Tr::tr("Drag a rectangle, or click the corners of any shape. Esc stops.");
}

std::optional<QVector3D> OutlineTool::surfaceUnder(const ToolInput& input) const {
    if (!m_corners.isEmpty() && !isLine()) return input.ray.onLevel(m_corners.first().y());
    const float level = m_context.level();
    if (m_context.document.scene()->isMap()) {
        const auto ground = m_context.raycast(input.ray, [&](const SceneModel& model) {
            const Object& object = *m_context.index->find(model.object)->object;
            return !object.perimeter() ? isLand(m_context.document.project(), model) && !model.character
                                       : object.as<GroundArea>() && object.as<GroundArea>()->cover == Cover::Land;
        });
        return ground ? ground->position : input.ray.onLevel(level);
    }
    // A first corner goes on a floor under the pointer, but not up a wall or onto furniture.
    const auto hit = m_context.storey() && m_prototype.as<Room>() ? std::nullopt : m_context.raycast(input.ray);
    if (hit && hit->normal.y() > 0.9F && hit->position.y() > level + (m_prototype.as<Room>() ? 1.3F : 0.11F))
        return hit->position;
    return input.ray.onLevel(level);
}

std::optional<QVector3D> OutlineTool::pointAt(const ToolInput& input) const {
    if (!isLine() && m_corners.size() > 2 && m_context.nearPointer(m_corners.first(), input)) return m_corners.first();
    const std::optional<QVector3D> point = surfaceUnder(input);
    if (!point) return {};
    const bool free = input.control || m_prototype.as<Character>();
    if (const std::optional<QVector3D> snapped = free ? std::nullopt : m_snap.snap(*point)) return snapped;
    const QVector3D onGrid = flat(tidy(*point, wallStep(input))) + up * tidy(*point).y();
    return !free && (m_prototype.as<Room>() || m_prototype.as<Building>()) ? squaredCorner(m_corners, onGrid) : onGrid;
}

Document::Change OutlineTool::make(const QList<QVector3D>& drawn, bool closed, bool box) const {
    return [=, prototype = m_prototype, eye = m_eye](Project& project, Selection& selection) {
        if (prototype.as<Character>())
            return changeObject(project, selection.scene, selection.object, [&](Object& object) {
                if (auto* character = object.as<Character>()) setPatrolZone(*character, drawn, box);
            });
        const Scene& scene = *project.scene(selection.scene);
        Object object = prototype;
        object.position = flat(tidy(centreOf(drawn), 0.25F)) + up * drawn.first().y();
        Perimeter perimeter;
        for (const QVector3D corner : object.as<Way>() ? drapedOverIsland(scene, drawn) : drawn)
            perimeter.corners << tidy(corner - object.position);
        if (object.as<Building>()) perimeter.openings = {entranceTowards(perimeter, eye - object.position)};
        object.setPerimeter(perimeter);
        if (auto* room = object.as<Room>()) {
            room->closed = closed;
            if (const Storey* storey = scene.storey(scene.storeyAt(object.position.y())))
                room->height = std::min(20.0F, storey->height - 0.4F);
            object.name = !closed ? Tr::tr("Wall") : room->corridor ? Tr::tr("Corridor") : QString();
        }
        selection.pick({addObject(project, selection.scene, object)});
        if (object.as<Building>()) clearPlot(project, selection.scene, selection.object);
        // A name would make it a place that students are told about.
        if (object.as<Way>() || object.as<GroundArea>())
            changeObject(project, selection.scene, selection.object, [](Object& added) { added.name.clear(); });
    };
}

void OutlineTool::hover(const ToolInput& input) {
    if (!m_context.document.scene()) return;
    m_snap.noteCorners();
    m_eye = input.ray.origin;
    m_under = pointAt(input);
}

std::unique_ptr<Drag> OutlineTool::press(const ToolInput& input) {
    hover(input);
    return m_under && m_corners.isEmpty() && !isLine() ? std::make_unique<RectangleDrag>(*this, *m_under) : nullptr;
}

void OutlineTool::click(const ToolInput& input) {
    hover(input);
    if (!m_under || (!m_corners.isEmpty() && *m_under == m_corners.last())) return;
    if (!isLine() && m_corners.size() > 2 && *m_under == m_corners.first()) return finish(true);
    m_corners << *m_under;
    if (m_corners.size() == Room::mostCorners) finish(!isLine());
}

void OutlineTool::finish(bool closed) {
    const QList<QVector3D> corners = std::exchange(m_corners, {});
    m_spent = true;
    if (corners.size() < (closed ? 3 : 2)) return;
    m_context.document.edit(label(), make(corners, closed, false));
    if (closed) noteMade();
}

void OutlineTool::draw(Overlay& overlay) const {
    QList<QVector3D> line = m_corners;
    if (m_under) line << *m_under;
    const QColor colour = m_prototype.as<Character>() ? ink::route : ink::selected;
    overlay.stroke(spanOf(line), colour, 3);
    drawDimensions(line, false, overlay);
    for (const QVector3D corner : std::as_const(line))
        overlay.markers.push_back({corner, colour, Overlay::Symbol::Square});
}

} // namespace quad
