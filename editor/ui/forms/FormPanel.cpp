#include "editor/ui/forms/FormPanel.h"

namespace quad {

FormPanel::FormPanel(Workspace& workspace, std::function<QStringList()> outline, std::function<void(Form&)> fill)
    : m_workspace(workspace), m_outlineNow(std::move(outline)), m_fill(std::move(fill)),
      m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins({});
    m_layout->addStretch(1);
    connect(&workspace.document, &Document::changed, this, &FormPanel::sync);
    connect(&workspace.document, &Document::selectionChanged, this, &FormPanel::sync);
    sync();
}

void FormPanel::sync() {
    if (const QStringList outline = m_outlineNow(); !m_form || outline != m_outline || m_form->stale()) {
        m_outline = outline;
        Form* old = std::exchange(m_form, new Form(m_workspace));
        m_form->refolded = [this] { sync(); };
        m_fill(*m_form);
        m_layout->insertWidget(0, m_form);
        if (old) {
            old->hide();
            old->deleteLater();
        }
    }
    m_form->refresh();
}

Lens<Project> projectLens(Document& document) {
    return {[&document] { return &document.project(); },
            [&document](const QString& label, const std::function<void(Project&)>& change) {
                document.edit(label, [&](Project& project, Selection&) { change(project); });
            }};
}

Lens<Scene> sceneLens(Document& document, SceneId scene) {
    return projectLens(document).into([scene](auto* project) { return project->scene(scene); });
}

} // namespace quad
