#pragma once

#include "editor/publish/Templates.h"
#include "editor/ui/shell/Theme.h"
#include "tests/ui/Driver.h"

#include <QTemporaryDir>

namespace quad {

/// For tests that each begin in the studio of a new starter project, with the editor's settings at their defaults.
class StarterWindow {
protected:
    void openStarter() {
        m_folder.emplace();
        editorSettings().clear();
        Progress progress;
        m_window = drive::openEditor(createProject(at("campus"), Template::Starter, progress).orThrow());
        drive::clickItem("scenes", "Studio");
    }

    QString at(const QString& name) const { return m_folder ? m_folder->filePath(name) : QString(); }

    Document& document() const { return m_window->document(); }

    SceneView& view() const { return m_window->view(); }

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<EditorWindow> m_window;
};

} // namespace quad
