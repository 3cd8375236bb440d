#include "editor/tools/PlaceTool.h"

#include "editor/document/Edits.h"

namespace quad {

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

QString PlaceTool::hint() const {
    return Tr::tr("Click to place “%1”. Hold Shift to place several. Esc stops.")
        .arg(m_prototype.name.isEmpty() ? m_prototype.kindLabel() : m_prototype.name);
}

void PlaceTool::hover(const ToolInput& input) {
    m_under = m_context.surfaceAt(input.ray);
    // The first model is the room or the land that everything else goes on, so it goes in the middle.
    if (const Scene* scene = m_context.document.scene(); scene && scene->objects.isEmpty() && m_prototype.as<Prop>())
        m_under = QVector3D();
    // An imported model's origin is often at its centre, which would sink it half into the floor.
    else if (const ShapePtr shape = m_under && m_prototype.model().asset
                                        ? m_context.library.find(m_context.document.file(), m_prototype.model())
                                        : nullptr;
             shape && !shape->bounds().empty())
        m_under = tidy(*m_under - up * shape->bounds().low.y());
}

void PlaceTool::click(const ToolInput& input) {
    hover(input);
    if (!m_under || !m_context.document.scene()) return;
    Object object = m_prototype;
    object.position = *m_under;
    // Students should arrive looking the way the author was.
    if (object.as<Spawn>()) object.rotation.setY(std::round(headingOf(input.ray.direction) / 45) * 45);
    m_context.document.edit(Tr::tr("Place %1").arg(object.name.isEmpty() ? object.kindLabel() : object.name),
                            [&](Project& project, Selection& selection) {
                                selection.object = addObject(project, selection.scene, object);
                                fitCollege(m_context.library, m_context.document.file().path, project, selection.object,
                                           1);
                            });
    m_spent = !input.shift;
}

void PlaceTool::draw(Overlay& overlay) const {
    if (!m_under) return;
    overlay.markers.push_back({*m_under, Qt::white, Overlay::Symbol::Cross});
    if (const ShapePtr shape = m_context.library.find(m_context.document.file(), m_prototype.model()))
        overlay.box(shape->bounds(), Trs{*m_under}.matrix(), Qt::white, 2);
}

} // namespace quad
