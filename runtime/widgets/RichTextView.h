#pragma once

#include "runtime/base/Job.h"
#include "runtime/model/ProjectFile.h"
#include "runtime/richtext/RichText.h"

#include <QTextBrowser>

namespace quad {

class RichTextDocument;

/// A teacher's text at its full height. Formulas that are not ready are typeset in the background.
class RichTextView : public QTextBrowser {
public:
    /// `file` is where its pictures are.
    explicit RichTextView(const QString& markup, Syntax syntax = Syntax::Markdown, ProjectFile file = {});

    void setTallestPicture(int pixels);
    /// Puts these widgets into the text, the first at [blank 1]. One with a "characters" property is that wide.
    void setBlanks(const QList<QWidget*>& blanks);

    bool isTypesetting() const { return m_typesetting.running(); }

    /// Called when the spoken form, which is the accessible name, has changed.
    std::function<void()> spokenFormChanged;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void fill();
    void fit();

    RichText m_text;
    ProjectFile m_file;
    RichTextDocument* m_document;
    int m_tallestPicture = 300;
    Job m_typesetting;
};

/// A wrapped label where that shows all of it, and otherwise a RichTextView.
QWidget* richLabel(const QString& markup, const ProjectFile& file, const char* role = "");

/// Keeps the accessible name of `named` at the spoken form of a richLabel().
void nameAfter(QWidget* label, QWidget* named);

/// Shows a web address, and opens it in the browser if the user agrees. Then `opened` is called.
void askToOpenLink(QWidget* parent, const QString& address, const std::function<void()>& opened = {});

} // namespace quad
