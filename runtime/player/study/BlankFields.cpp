#include "runtime/player/study/BlankFields.h"

#include "runtime/learning/Attempts.h"
#include "runtime/learning/questions/ClozeKind.h"
#include "runtime/widgets/RichTextView.h"
#include "runtime/widgets/Rows.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QWheelEvent>

namespace quad {
namespace {

QString letterOfChoice(qsizetype index) {
    constexpr int letters = 26;
    return index < letters ? QString(QChar('A' + int(index))) : QString::number(index + 1);
}

/// Its width must not give the answer away, so there are only two.
int charactersFor(const Blank& blank) {
    constexpr int narrow = 10, wide = 18;
    return blank.type == BlankType::Numeric ? narrow : wide;
}

} // namespace

ChoiceList::ChoiceList(QStringList texts, const QString& chosen, const std::function<void(const QString&)>& choose)
    : m_texts(std::move(texts)) {
    m_lettered =
        std::ranges::any_of(m_texts, [](const QString& text) { return RichText(text, Syntax::Typed).needsDrawing(); });
    for (qsizetype i = 0; i < m_texts.size(); ++i)
        addItem(m_lettered ? letterOfChoice(i) : plainText(m_texts[i], Syntax::Typed).simplified());
    setFocusPolicy(Qt::StrongFocus);
    setPlaceholderText(Tr::tr("Choose…"));
    setCurrentIndex(int(m_texts.indexOf(chosen)));
    setEnabled(bool(choose));
    connect(this, &QComboBox::activated, this, [this, choose](int index) { choose(m_texts.value(index)); });
}

QWidget* ChoiceList::makeLegend(const ProjectFile& file, const QString& prefix) const {
    if (!m_lettered) return nullptr;
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    for (int i = 0; i < m_texts.size(); ++i) {
        grid->addWidget(plainLabel(prefix + letterOfChoice(i), "accent"), i, 0);
        grid->addWidget(richLabel(m_texts[i], file), i, 1);
    }
    return grid->parentWidget();
}

void ChoiceList::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

QList<QWidget*> fillBlanks(RichTextView& text, const Question& question, const ProjectFile& file,
                           const Response& response, BlankOptions options,
                           const std::function<void(AnswerId, const QString&)>& changed) {
    QList<QWidget*> fields, legends;
    for (const Blank& blank : question.blanks) {
        const QString number = QString::number(fields.size() + 1);
        std::function<void(const QString&)> keep;
        if (changed) keep = [changed, id = blank.id](const QString& given) { changed(id, given); };
        if (blank.type == BlankType::DropDown) {
            QStringList texts;
            for (const qsizetype index : dealtOrder(blank.answers, options.shuffled, options.seed))
                texts << blank.answers[index].text;
            auto* list = new ChoiceList(texts, textInBlank(blank, response), keep);
            if (QWidget* legend = list->makeLegend(file, '(' + number + ") ")) legends << legend;
            fields << list;
        } else {
            auto* line = new QLineEdit(textInBlank(blank, response));
            line->setMaxLength(1000);
            line->setReadOnly(!changed);
            line->setProperty("characters", charactersFor(blank));
            if (keep) QObject::connect(line, &QLineEdit::textChanged, line, keep);
            fields << line;
        }
        QWidget* field = fields.last();
        QString name = Tr::tr("Blank %1").arg(number);
        field->setObjectName("blank" + number);
        field->setProperty("role", "blank");
        if (options.marked) {
            const bool right = markOfBlank(question, blank, response).credit >= 1;
            field->setProperty("mark", right ? "right" : "wrong");
            name += ", " + (right ? Tr::tr("right", "correct") : Tr::tr("wrong"));
            field->setToolTip(name);
        }
        field->setAccessibleName(name);
    }
    text.setBlanks(fields);
    return legends;
}

} // namespace quad
