#include "editor/ui/gradebook/WordingComparison.h"

#include "runtime/learning/questions/Marking.h"
#include "runtime/widgets/Labels.h"

#include <QGridLayout>

namespace quad {

namespace {
/// Options come sorted, since a package may have had them in another order.
QString wordingInLines(const Wording& wording) {
    QStringList options;
    for (const ShownOption& option : wording.options)
        if (!option.text.isEmpty()) options << "• " + option.text;
    options.sort();
    for (const QString& match : wording.matches) options << "→ " + match;
    if (!wording.unit.isEmpty()) options << Tr::tr("%1: %2").arg(Tr::tr("Unit"), wording.unit);
    return (QStringList{wording.prompt} + options).join('\n').left(maxAnswerLength);
}
} // namespace

WordingComparison::WordingComparison() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    m_then->setObjectName("oldWording");
    m_now->setObjectName("newWording");
    int column = 0;
    for (const auto& [title, view] :
         {std::pair(Tr::tr("As the student saw it"), m_then), std::pair(Tr::tr("As it is now"), m_now)}) {
        view->setReadOnly(true);
        view->setTabChangesFocus(true);
        view->setAccessibleName(title);
        grid->addWidget(plainLabel(title, "note"), 0, column);
        grid->addWidget(view, 1, column++);
    }
}

void WordingComparison::present(const Response& response, const Question& question) {
    m_then->setPlainText(response.seen ? wordingInLines(*response.seen) : QString());
    m_then->setPlaceholderText(Tr::tr("An older player made this result, and kept only the words of the answer."));
    m_now->setPlainText(wordingInLines(wordingOf(question)));
}

} // namespace quad
