#pragma once

#include "editor/ui/shell/Workspace.h"
#include "runtime/richtext/RichText.h"

#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace quad {

/// Where a teacher types a paragraph. With a toolbar, it also takes pictures from the clipboard.
class MarkupEdit : public QPlainTextEdit {
public:
    explicit MarkupEdit(Workspace& workspace);

    QWidget* makeToolbar(Syntax syntax);
    /// At the cursor, and stores the text.
    void insertMarkup(const QString& markup);

    /// Stores the text, if it has been changed.
    std::function<void()> finished;

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* data) const override;
    void insertFromMimeData(const QMimeData* data) override;

private:
    /// Round the selection, or else round `sample`, which is then selected.
    void enclose(const QString& before, const QString& after, const QString& sample);
    void insertBlock(const QString& block);
    void insertPicture(const QString& path, const std::shared_ptr<QTemporaryDir>& holder = {});

    Workspace& m_workspace;
    bool m_rich = false;
};

} // namespace quad
