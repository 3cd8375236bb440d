#pragma once

#include "runtime/learning/questions/Response.h"
#include "runtime/model/ProjectFile.h"

#include <QComboBox>

namespace quad {

class RichTextView;

/// A list to choose one of some texts from. Those that need drawing cannot be in it, so it then holds letters, which
/// `legend` explains. Scrolling past it must not change an answer.
class ChoiceList : public QComboBox {
public:
    ChoiceList(QStringList texts, const QString& chosen, const std::function<void(const QString&)>& choose);
    /// Null where the list shows its texts itself.
    QWidget* makeLegend(const ProjectFile& file, const QString& prefix = {}) const;

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    QStringList m_texts;
    bool m_lettered = false;
};

struct BlankOptions {
    bool shuffled = false;
    quint64 seed = 0;
    bool marked = false; ///< Each shows whether it is right.
};

/// Puts a field for each blank into the question's text, and returns the legends that go below it. With no `changed`
/// they only show the response.
QList<QWidget*> fillBlanks(RichTextView& text, const Question& question, const ProjectFile& file,
                           const Response& response, BlankOptions options,
                           const std::function<void(AnswerId blank, const QString& text)>& changed);

} // namespace quad
