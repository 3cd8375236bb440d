#include "editor/tools/PlaceTool.h"

#include "editor/document/BuildingEdits.h"
#include "editor/document/Edits.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace {

Character characterFor(const KitPiece& piece) {
    const std::string_view name = piece.name;
    const Preset preset = name == "person-guard"                                        ? Preset::Guard
                          : name == "person-guide"                                      ? Preset::Guide
                          : name == "person-receptionist" || name == "person-librarian" ? Preset::Receptionist
                                                                                        : Preset::Classmate;
    Character character = characterPreset(preset, {kitModel(piece.name)});
    if (name == "person-librarian" || name == "person-professor") character.title = Tr::tr(piece.label);
    return character;
}

} // namespace

bool isLand(const Project& project, const SceneModel& model) {
    const KitPiece* piece = findKitPiece(model.model.kit);
    const bool building = model.model.recipe && std::holds_alternative<Building>(model.model.recipe->settings);
    return !project.collegeAt(model.object) && !building &&
           (!piece || model.model.kit == "island" || piece->group == KitGroup::Rooms);
}

void fitCollege(ModelLibrary& library, const QString& projectPath, Project& project, ObjectId anchor, float largest) {
    const ProjectFile file{projectPath, project};
    const College* college = file.project.collegeAt(anchor);
    const ShapePtr building = college && file.project.map() ? library.find(file, college->model) : nullptr;
    if (!building) return;
    Box land;
    for (const ObjectPtr& object : file.project.map()->objects)
        if (const ShapePtr shape = library.find(file, object->model()))
            land.add(shape->bounds().mapped(object->transform()));
    const float scale = flat(land.size()).length() / 6 / flat(building->bounds().size()).length();
    if (std::isnormal(scale))
        findById(project.colleges, college->id)->scale =
            std::clamp(std::round(std::min(scale, largest) * 100) / 100, 0.01F, 1000.0F);
}

void fitToPlot(ModelLibrary& library, const QString& projectPath, Project& project, ObjectId anchor) {
    const ProjectFile file{projectPath, project};
    const College* college = file.project.collegeAt(anchor);
    const Object* place = file.project.map() ? file.project.map()->find(anchor) : nullptr;
    const ShapePtr building =
        college && place && place->as<Anchor>() ? library.find(file, college->building()) : nullptr;
    if (!building) return;
    const Box& bounds = building->bounds();
    const float scale = place->as<Anchor>()->plot * 0.85F / std::max(bounds.size().x(), bounds.size().z());
    if (!std::isnormal(scale)) return;
    College& fitted = *findById(project.colleges, college->id);
    fitted.scale = std::clamp(QString::number(scale, 'g', 3).toFloat(), 0.001F, 1000.0F);
    fitted.offset = tidy(-flat(bounds.centre()) - up * bounds.low.y());
}

Mount mountOf(const Object& object) {
    const KitPiece* piece = object.as<Prop>() ? findKitPiece(object.as<Prop>()->model.kit) : nullptr;
    return piece ? piece->mount : Mount::Standing;
}

Object objectFor(const KitPiece& piece) {
    const ModelRef model = kitModel(piece.name);
    Object object{.name = Tr::tr(piece.label).section(", ", 0, 0),
                  .data = Prop{model, {}, piece.mount == Mount::Standing}};
    if (model.kit == "bookshelf") object.data = Bookshelf{{model}};
    if (model.kit == "practice-table") object.data = PracticeTable{{model}};
    if (model.kit.startsWith("sign")) object.as<Prop>()->style.text = Tr::tr("Welcome");
    if (piece.isPerson()) object.data = characterFor(piece);
    if (piece.group == KitGroup::Colleges) object = {.data = Anchor()};
    return object;
}

QString PlaceTool::hint() const {
    return Tr::tr("Click to place “%1”. R turns it; hold Shift to place several. Esc stops.")
        .arg(m_prototype.name.isEmpty() ? m_prototype.kindLabel() : m_prototype.name);
}

void PlaceTool::hover(const ToolInput& input) {
    const Scene* scene = m_context.document.scene();
    const auto solid = [this](const SceneModel& model) {
        if (m_prototype.as<Anchor>()) return isLand(m_context.document.project(), model);
        return !model.character && (model.solid || !model.model.kit.startsWith("rug"));
    };
    const auto hit = m_context.raycast(input.ray, solid);
    const auto point = hit ? hit->position : input.ray.onLevel(m_context.level());
    m_placed.reset();
    if (!scene || !point) return;
    Object& object = m_placed.emplace(m_prototype);
    const ShapePtr shape = m_context.library.find(m_context.document.file(), object.model());
    const Box bounds = shape && !shape->bounds().empty() ? shape->bounds() : Box{{-0.4F, 0, -0.4F}, {0.4F, 0, 0.4F}};
    object.position = flat(tidy(*point, m_context.gridStep(input))) + up * point->y();
    if (hit && isWall(*hit) && !scene->isMap()) {
        const QVector3D out = unit(flat(hit->normal));
        object.rotation.setY(std::round(headingOf(out)));
        object.position = *point - up * bounds.centre().y();
        if (mountOf(object) != Mount::Wall) {
            object.position = *point + out * (0.04F - bounds.low.z());
            const auto floor = m_context.raycast({object.position, -up}, solid);
            object.position.setY(floor ? floor->position.y() : m_context.level());
        }
    }
    // An imported model's origin is often at its centre, which would sink it half into the floor.
    if (object.model().asset) object.position -= up * bounds.low.y();
    // The first model is the room or the land that everything else goes on, so it goes in the middle.
    if (scene->objects.isEmpty() && scene->storeys.isEmpty() && object.as<Prop>()) object.position = {};
    // Students should arrive looking the way the author was.
    if (object.as<Spawn>())
        object.rotation.setY(
            std::remainder(object.rotation.y() + std::round(headingOf(input.ray.direction) / 45) * 45, 360.0F));
    object.position = tidy(object.position);
}

bool PlaceTool::turn(float degrees) {
    for (Object* object : {&m_prototype, m_placed ? &*m_placed : nullptr})
        if (object) object->rotation.setY(std::remainder(object->rotation.y() + degrees, 360.0F));
    return true;
}

void PlaceTool::click(const ToolInput& input) {
    hover(input);
    if (!m_placed) return;
    Object object = *m_placed;
    m_context.document.edit(
        Tr::tr("Place %1").arg(object.name.isEmpty() ? object.kindLabel() : object.name),
        [&](Project& project, Selection& selection) {
            const bool lift = object.model().kit == "lift";
            if (lift) object.group = unusedGroupName(*project.scene(selection.scene), object.name);
            selection.pick({addObject(project, selection.scene, object)});
            if (lift) {
                const QMatrix4x4 frame = object.transform();
                selection.others << addObject(
                    project, selection.scene,
                    {.position = object.position,
                     .data = NavLink{tidy(frame.map(QVector3D(0, kit::levelHeight, -1.4F))), true, true},
                     .group = object.group});
            }
            if (!project.collegeAt(selection.object)) return;
            if (m_building) project.colleges.last().model = m_building;
            fitCollege(m_context.library, m_context.document.file().path, project, selection.object, 1);
            changeObject(project, selection.scene, selection.object,
                         [&](Object& anchor) { anchor.as<Anchor>()->plot *= project.colleges.last().scale; });
            clearPlot(project, selection.scene, selection.object);
        });
    m_spent = !input.shift;
}

std::optional<Object> PlaceTool::ghost() const {
    std::optional<Object> shown = m_placed;
    if (shown && m_building) shown->data = Prop{m_building};
    return shown;
}

void PlaceTool::draw(Overlay& overlay) const {
    if (m_placed && !m_placed->model() && !m_building)
        overlay.markers.push_back({m_placed->position, Qt::white, Overlay::Symbol::Cross});
}

} // namespace quad
