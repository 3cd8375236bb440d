#include "editor/document/CopyPaste.h"
#include "editor/document/Edits.h"
#include "editor/tools/CarriedObjects.h"
#include "editor/tools/HandleDrags.h"
#include "editor/tools/PlaceTool.h"

namespace quad {

namespace {

/// Locked objects stay. A character or link moved alone leaves its route or other end where it is.
Document::Change transforming(const std::function<QVector3D(QVector3D)>& place,
                              const std::function<void(Object&)>& more = {}, const QList<ObjectId>& carried = {}) {
    return [=](Project& project, Selection& selection) {
        changeObjects(project, selection.scene, selection.objects() + carried, [&](Object& object) {
            if (object.locked) return;
            const auto moved = [&](QVector3D p) { return tidy(place(p)); };
            object.position = moved(object.position);
            if (!selection.others.isEmpty() || object.id != selection.object) carryAlong(object, moved);
            if (more) more(object);
        });
    };
}

Document::Change shifting(QVector3D by, const QList<ObjectId>& carried) {
    return transforming([by](QVector3D p) { return p + by; }, {}, carried);
}

/// The anchor of another college, on whose plot a dragged college has arrived.
ObjectId plotUnder(const QList<ObjectPtr>& plots, QVector3D from, QVector3D to) {
    for (const ObjectPtr& plot : plots) {
        const QVector3D off = plot->uprightTransform().inverted().map(to);
        if (std::max(std::abs(off.x()), std::abs(off.z())) < plot->as<Anchor>()->plot / 2 &&
            flat(off).length() < flat(to - from).length())
            return plot.id();
    }
    return {};
}

QString labelFor(const Document& document, const QString& verb) {
    return verb.arg(document.selectionName());
}

/// How far along a line the ray passes closest to it.
std::optional<float> alongLine(const Ray& ray, QVector3D origin, QVector3D direction) {
    const QVector3D facingRay = direction - ray.direction * dot(direction, ray.direction);
    if (facingRay.lengthSquared() < 0.005F) return {};
    return dot(ray.origin - origin, facingRay) / facingRay.lengthSquared();
}

std::optional<float> angleAbout(const Ray& ray, QVector3D pivot, int axis) {
    if (std::abs(ray.direction[axis]) < 0.02F) return {};
    const QVector3D off = ray.at((pivot - ray.origin)[axis] / ray.direction[axis]) - pivot;
    return std::atan2(off[(axis + 2) % 3], off[(axis + 1) % 3]) * 180 / pi;
}

Document::Change scaling(QVector3D pivot, QVector3D factors) {
    const auto scaled = [](float value, float factor, float most) {
        return std::copysign(std::clamp(std::round(std::abs(value) * factor * 1000) / 1000, 0.01F, most), value);
    };
    const bool uniform = factors.x() == factors.y() && factors.y() == factors.z();
    return [=](Project& project, Selection& selection) {
        transforming([=](QVector3D p) { return uniform ? lerp(pivot, p, factors.x()) : p; },
                     [&](Object& object) {
                         for (int i = 0; i < 3 && object.model(); ++i)
                             object.scale[i] = scaled(object.scale[i], factors[i], 1e4F);
                         for (College& college : project.colleges)
                             if (college.anchor == object.id)
                                 college.scale =
                                     scaled(college.scale,
                                            uniform ? factors.x() : factors.x() * factors.y() * factors.z(), 1000);
                     })(project, selection);
    };
}

} // namespace

Document::Change turnSelection(QVector3D pivot, int axis, float degrees, const QList<ObjectId>& carried) {
    const QQuaternion turn = QQuaternion::fromAxisAndAngle(axisVector(axis), degrees);
    return transforming([=](QVector3D p) { return pivot + turn * (p - pivot); },
                        [=](Object& object) {
                            if (axis == 1)
                                object.rotation.setY(std::remainder(object.rotation.y() + degrees, 360.0F));
                            else
                                object.rotation =
                                    (turn * QQuaternion::fromEulerAngles(object.rotation)).toEulerAngles();
                            object.rotation = tidy(object.rotation, 0.01F);
                        },
                        carried);
}

std::unique_ptr<Drag> slideSelection(const ToolContext& context, QVector3D grabbed) {
    const Document& document = context.document;
    const Object object = *document.selected();
    const QList<ObjectId> ids = document.selection().objects();
    const QList<ObjectId> carried = objectsCarriedBySelection(context).keys(), all = ids + carried;
    const auto underfoot = [moving = QSet<ObjectId>(all.begin(), all.end()), &document,
                            college = object.as<Anchor>() != nullptr](const SceneModel& model) {
        return model.solid && !moving.contains(model.object) && (!college || isLand(document.project(), model));
    };
    const College* standing = ids.size() == 1 && !object.locked ? document.project().collegeAt(object.id) : nullptr;
    QList<ObjectPtr> plots;
    for (const ObjectPtr& other : standing ? document.scene()->objects : QList<ObjectPtr>())
        if (other->as<Anchor>() && other.id() != object.id && !other->locked && !other->hidden &&
            document.project().collegeAt(other.id()))
            plots << other;
    const Mount mount = ids.size() == 1 ? mountOf(object) : Mount::Standing;
    // Small things climb onto desks; furniture only onto steps.
    const float step = document.scene()->isMap()                                        ? 30
                       : mount == Mount::Loose && !object.model().kit.startsWith("rug") ? 1.2F
                                                                                        : 0.6F;
    const auto floorUnder = [=](QVector3D position) {
        const auto hit = context.raycast({position + up * step, -up}, underfoot);
        return hit ? std::optional(hit->position.y()) : std::nullopt;
    };
    // What stands on a floor stays on the floor; what was lifted keeps its height.
    const bool grounded = context.settings->snapToSurface &&
                          std::abs(floorUnder(object.position).value_or(infinity) - object.position.y()) < 0.03F;
    return editingDrag(context.document, labelFor(document, Tr::tr("Move %1")),
                       [=, from = object.position,
                        college = standing ? standing->id : CollegeId()](const ToolInput& input) -> Document::Change {
                           if (mount == Mount::Wall && context.settings->snapToSurface) {
                               const auto wall = context.raycast(input.ray, underfoot);
                               if (!wall || !isWall(*wall)) return {};
                               return transforming(
                                   [=](QVector3D) { return wall->position - up * (grabbed.y() - from.y()); },
                                   [=](Object& hung) {
                                       hung.rotation = {0, std::round(headingOf(wall->normal)), 0};
                                   });
                           }
                           const auto under = input.ray.onLevel(grabbed.y());
                           if (!under) return {};
                           QVector3D to = flat(tidy(from + *under - grabbed, context.gridStep(input))) + up * from.y();
                           if (grounded) to.setY(floorUnder(to).value_or(from.y()));
                           if (const ObjectId plot = plotUnder(plots, from, to))
                               return [=](Project& project, Selection& selection) {
                                   assignCollege(project, plot, college);
                                   selection.pick({plot});
                               };
                           return shifting(to - from, carried);
                       });
}

std::unique_ptr<Drag> transformSelection(const ToolContext& context, const Handle& handle, const ToolInput& start) {
    using Kind = Handle::Kind;
    const QVector3D pivot = pivotOf(context.document), direction = unit(handle.position - pivot);
    const int axis = handle.index;
    const auto drag = [&](const QString& verb, const std::function<Document::Change(const ToolInput&)>& change) {
        return editingDrag(context.document, labelFor(context.document, verb), change);
    };
    if (handle.kind == Kind::Move) return slideSelection(context, start.ray.onLevel(pivot.y()).value_or(pivot));
    const QList<ObjectId> carried = objectsCarriedBySelection(context).keys();
    if (handle.kind == Kind::Turn || handle.kind == Kind::Ring)
        return drag(
            Tr::tr("Turn %1"),
            [=, before = context.document.selected()->rotation[axis]](const ToolInput& input) -> Document::Change {
                const auto from = angleAbout(start.ray, pivot, axis), to = angleAbout(input.ray, pivot, axis);
                const float step = context.angleStep(input);
                return from && to ? turnSelection(pivot, axis,
                                                  std::round((before + *to - *from) / step) * step - before, carried)
                                  : Document::Change();
            });
    if (handle.kind == Kind::Slide || handle.kind == Kind::Lift)
        return drag(handle.kind == Kind::Lift ? Tr::tr("Lift %1") : Tr::tr("Move %1"),
                    [=](const ToolInput& input) -> Document::Change {
                        const auto from = alongLine(start.ray, pivot, direction),
                                   to = alongLine(input.ray, pivot, direction);
                        return from && to
                                   ? shifting(axisVector(axis) *
                                                  (tidy(pivot + direction * (*to - *from), context.gridStep(input)) -
                                                   pivot)[axis],
                                              carried)
                                   : Document::Change();
                    });
    return drag(
        Tr::tr("Scale %1"), [=, uniform = handle.kind == Kind::Grow](const ToolInput& input) -> Document::Change {
            const QPointF travel = input.pixel - start.pixel;
            float factor = uniform ? std::exp2(float(travel.x() - travel.y()) / 120)
                                   : alongLine(input.ray, pivot, direction).value_or(0) /
                                         alongLine(start.ray, pivot, direction).value_or(0);
            if (!std::isfinite(factor)) return {};
            factor = std::clamp(context.settings->snapToGrid != input.control ? std::round(factor * 4) / 4 : factor,
                                0.05F, 100.0F);
            return scaling(pivot,
                           QVector3D(1, 1, 1) + (uniform ? QVector3D(1, 1, 1) : axisVector(axis)) * (factor - 1));
        });
}

} // namespace quad
