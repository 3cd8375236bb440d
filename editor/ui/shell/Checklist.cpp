#include "editor/ui/shell/Checklist.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/Controls.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/widgets/Labels.h"

#include <QToolButton>

namespace quad {

namespace {
constexpr int everyStep = (1 << Checklist::StepCount) - 1;
}

Checklist::Checklist() : m_done(editorSettings().value("checklist").toInt()) {
    setObjectName("checklist");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 6);
    layout->setSpacing(0);
    layout->addWidget(sideBySide(
        {plainLabel(Tr::tr("First steps"), "note"),
         iconButton("close", Tr::tr("Close. The Help menu brings it back."), this, [this] { store(everyStep); })}));
    const std::array labels{Tr::tr("Place something"), Tr::tr("See where people can walk"), Tr::tr("Play"),
                            Tr::tr("Export")};
    for (size_t i = 0; i < StepCount; ++i) {
        m_steps[i] = makeButton(labels[i] + ' ', qPrintable(QString("step%1").arg(i + 1)), this,
                                [this, i] { emit chosen(Step(i)); });
        m_steps[i]->setProperty("role", "row");
        m_steps[i]->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(m_steps[i]);
    }
}

void Checklist::tick(Step step) {
    store(m_done | 1 << step);
}

void Checklist::restart() {
    store(0);
}

void Checklist::store(int done) {
    if (std::exchange(m_done, done) == done) return;
    editorSettings().setValue("checklist", done);
    sync();
}

void Checklist::sync() {
    for (size_t i = 0; i < StepCount; ++i) m_steps[i]->setIcon(icon(m_done >> i & 1 ? "done" : "todo"));
    setVisible(m_done != everyStep);
}

} // namespace quad
