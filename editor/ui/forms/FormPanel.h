#pragma once

#include "editor/ui/forms/Fields.h"

#include <QVBoxLayout>

namespace quad {

/// Keeps a form in step with the document, making it anew only when its rows would differ.
class FormPanel : public QWidget {
public:
    /// `outline` is anything that changes when the rows do.
    FormPanel(Workspace& workspace, std::function<QStringList()> outline, std::function<void(Form&)> fill);
    void sync();

private:
    Workspace& m_workspace;
    std::function<QStringList()> m_outlineNow;
    std::function<void(Form&)> m_fill;
    QStringList m_outline;
    Form* m_form = nullptr;
    QVBoxLayout* m_layout;
};

Lens<Project> projectLens(Document& document);
Lens<Scene> sceneLens(Document& document, SceneId scene);

} // namespace quad
