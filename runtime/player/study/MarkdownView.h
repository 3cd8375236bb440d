#pragma once

#include "runtime/model/ProjectFile.h"

#include <QTextBrowser>

namespace quad {

/// Markdown at its full height. HTML in it stays text, links lead nowhere, and it loads no file but the project's
/// own pictures.
class MarkdownView : public QTextBrowser {
public:
    explicit MarkdownView(const QString& markdown, ProjectFile file = {});

    void show(const QString& markdown);
    using QTextBrowser::show;

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void fit();

    ProjectFile m_file;
    QString m_markdown;
};

} // namespace quad
