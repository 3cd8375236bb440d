#include "runtime/player/study/AnswerForm.h"

#include "runtime/player/Cards.h"
#include "runtime/player/Rows.h"

#include <QCollator>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QWheelEvent>

namespace quad {

namespace {

/// Tab indents and Enter keeps the indent. After Escape, Tab moves on as usual.
struct CodeEdit : QPlainTextEdit {
    bool leaving = false;

    bool focusNextPrevChild(bool next) override {
        setTabChangesFocus(leaving || !next || isReadOnly());
        const bool moved = QPlainTextEdit::focusNextPrevChild(next);
        setTabChangesFocus(false);
        return moved;
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool left = std::exchange(leaving, event->key() == Qt::Key_Escape);
        if (leaving && !left && !isReadOnly()) return;
        if (isReadOnly() || (event->key() != Qt::Key_Tab && event->key() != Qt::Key_Return))
            return QPlainTextEdit::keyPressEvent(event);
        const QString line = textCursor().block().text();
        qsizetype indent = 0;
        while (indent < line.size() && line[indent].isSpace()) ++indent;
        insertPlainText(event->key() == Qt::Key_Tab ? QString(4, ' ') : '\n' + line.left(indent));
    }
};

/// Scrolling past it must not change an answer.
struct PairChoice : QComboBox {
    PairChoice() { setFocusPolicy(Qt::StrongFocus); }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class AnswerForm : public QWidget {
public:
    AnswerForm(const Question& question, Response response, const QList<qsizetype>& order,
               std::function<void(const Response&)> changed)
        : m_response(std::move(response)), m_changed(std::move(changed)), m_layout(new QVBoxLayout(this)) {
        m_layout->setContentsMargins({});
        m_response.key = question.id;
        if (hasOptions(question.type))
            addOptions(question, order);
        else if (question.type == QuestionType::Matching)
            addPairs(question, order);
        else if (isTeacherMarked(question.type))
            addWriting(question);
        else if (question.type != QuestionType::Description)
            addLine(question.type == QuestionType::Numeric);
    }

private:
    void addOptions(const Question& question, const QList<qsizetype>& order) {
        const bool single = question.type != QuestionType::Multiple;
        if (!single) m_layout->addWidget(wrappedText(Tr::tr("Tick all that are right."), "small"));
        for (const qsizetype index : order) {
            const Answer& answer = question.answers[index];
            QAbstractButton* option = optionButton(optionText(question, answer), single);
            option->setChecked(m_response.chosen.contains(answer.id));
            option->setEnabled(bool(m_changed));
            connect(option, &QAbstractButton::toggled, this, [this, single, id = answer.id](bool on) {
                if (single && !on) return;
                single ? m_response.chosen.clear() : void(m_response.chosen.removeAll(id));
                if (on) m_response.chosen << id;
                m_changed(m_response);
            });
            m_layout->addWidget(option);
        }
    }

    void addPairs(const Question& question, const QList<qsizetype>& order) {
        QStringList matches;
        for (const Answer& answer : question.answers) matches << answer.match;
        matches.removeDuplicates();
        std::sort(matches.begin(), matches.end(), QCollator());
        auto* grid = new QGridLayout;
        m_layout->addLayout(grid);
        for (const qsizetype index : order) {
            const Answer& answer = question.answers[index];
            if (answer.text.isEmpty()) continue;
            auto* choice = new PairChoice;
            choice->setAccessibleName(answer.text);
            choice->setPlaceholderText(Tr::tr("Choose…"));
            choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            choice->addItems(matches);
            const auto given = std::ranges::find(std::as_const(m_response.pairs), answer.id, &Pairing::left);
            choice->setCurrentIndex(given == m_response.pairs.cend() ? -1 : int(matches.indexOf(given->right)));
            choice->setEnabled(bool(m_changed));
            connect(choice, &QComboBox::activated, this, [this, matches, id = answer.id](int chosen) {
                m_response.pairs.removeIf([id](const Pairing& pair) { return pair.left == id; });
                m_response.pairs.append({id, matches.value(chosen)});
                m_changed(m_response);
            });
            const int row = grid->rowCount();
            grid->addWidget(wrappedText(answer.text), row, 0);
            grid->addWidget(choice, row, 1);
        }
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
    }

    void addLine(bool numeric) {
        auto* line = new QLineEdit(m_response.text);
        line->setObjectName("answer");
        line->setAccessibleName(Tr::tr("Your answer"));
        line->setPlaceholderText(numeric ? Tr::tr("A number") : Tr::tr("Your answer"));
        line->setMaxLength(1000);
        line->setReadOnly(!m_changed);
        QLabel* hint = wrappedText({}, "small");
        connect(line, &QLineEdit::textChanged, this, [=, this](const QString& text) {
            const bool unread = numeric && text.trimmed().size() > 1 && numbersIn(text).isEmpty();
            hint->setText(unread ? Tr::tr("Type only a number, such as 2.5 or 2,5.") : QString());
            m_response.text = text;
            m_changed(m_response);
        });
        m_layout->addWidget(line);
        m_layout->addWidget(hint);
    }

    void addWriting(const Question& question) {
        const bool code = question.type == QuestionType::Code;
        QPlainTextEdit* edit = code ? new CodeEdit : new QPlainTextEdit;
        edit->setObjectName("answer");
        edit->setAccessibleName(Tr::tr("Your answer"));
        edit->setProperty("role", code ? "code" : "");
        edit->setTabChangesFocus(!code);
        edit->setMinimumHeight(180);
        edit->setLineWrapMode(code ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
        edit->setPlainText(m_response.stamp.isEmpty() ? question.starter : m_response.text);
        edit->moveCursor(QTextCursor::End);
        edit->setReadOnly(!m_changed);
        m_layout->addWidget(edit, 1);
        if (!m_changed) return;
        const QString usual =
            code ? Tr::tr("Your teacher reads this code; it is not run. Esc, then Tab, leaves the box.")
                 : Tr::tr("Your teacher marks this answer.");
        QLabel* note = wrappedText(usual, "small");
        connect(edit, &QPlainTextEdit::textChanged, this, [=, this] {
            m_response.text = edit->toPlainText();
            note->setText(m_response.text.size() > maxAnswerLength
                              ? Tr::tr("Only the first %L1 characters are kept.").arg(maxAnswerLength)
                              : usual);
            m_changed(m_response);
        });
        m_layout->addWidget(note);
    }

    Response m_response;
    std::function<void(const Response&)> m_changed;
    QVBoxLayout* m_layout;
};

} // namespace

QWidget* makeAnswerForm(const Question& question, const Response& response, const QList<qsizetype>& optionOrder,
                        const std::function<void(const Response&)>& changed) {
    return new AnswerForm(question, response, optionOrder, changed);
}

QString optionText(const Question& question, const Answer& answer) {
    if (question.type != QuestionType::TrueFalse) return answer.text;
    return answer.text == "True" ? Tr::tr("True") : answer.text == "False" ? Tr::tr("False") : answer.text;
}

QString keyInWords(const Question& question) {
    const Response best = bestResponse(question);
    const Answer* chosen =
        question.type == QuestionType::TrueFalse ? findById(question.answers, best.chosen.value(0)) : nullptr;
    return chosen ? optionText(question, *chosen) : best.text;
}

} // namespace quad
