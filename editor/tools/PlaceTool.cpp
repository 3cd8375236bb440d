#include "editor/tools/PlaceTool.h"

#include "editor/document/Edits.h"

namespace quad {

QString PlaceTool::hint() const {
    return Tr::tr("Click to place “%1”. Hold Shift to place several. Esc stops.")
        .arg(m_prototype.name.isEmpty() ? m_prototype.kindLabel() : m_prototype.name);
}

void PlaceTool::hover(const ToolInput& input) {
    m_under = m_context.surfaceAt(input.ray);
    // The first model is the room or the land that everything else goes on, so it goes in the middle.
    if (const Scene* scene = m_context.document.scene(); scene && scene->objects.isEmpty() && m_prototype.as<Prop>())
        m_under = QVector3D();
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
