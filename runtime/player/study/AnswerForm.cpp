#include "runtime/player/study/AnswerForm.h"

#include "runtime/learning/questions/NumberKind.h"
#include "runtime/learning/questions/TypedNumber.h"
#include "runtime/learning/questions/Units.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/widgets/RichTextView.h"
#include "runtime/widgets/Rows.h"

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

class AnswerForm : public QWidget {
public:
    AnswerForm(const Question& question, RichTextView& prompt, ProjectFile file, Response response,
               BlankOptions options, std::function<void(const Response&)> changed)
        : m_file(std::move(file)), m_response(std::move(response)), m_changed(std::move(changed)),
          m_layout(new QVBoxLayout(this)) {
        const QList<qsizetype> order = dealtOrder(question.answers, options.shuffled, options.seed);
        m_layout->setContentsMargins({});
        m_response.key = question.id;
        switch (question.type) {
        case QuestionType::Single:
        case QuestionType::Multiple:
        case QuestionType::TrueFalse: addOptions(question, order, options.marked); break;
        case QuestionType::Short: m_layout->addWidget(makeLine(Tr::tr("Your answer"))); break;
        case QuestionType::Numeric: addNumber(question); break;
        case QuestionType::Matching: addPairs(question, order); break;
        case QuestionType::Essay:
        case QuestionType::Code: addWriting(question); break;
        case QuestionType::Cloze: addBlanks(question, prompt, options); break;
        case QuestionType::Description: break;
        }
    }

private:
    void addOptions(const Question& question, const QList<qsizetype>& order, bool marked) {
        const bool single = question.type != QuestionType::Multiple;
        if (!single) m_layout->addWidget(wrappedLabel(Tr::tr("Tick all that are right."), "small"));
        for (const qsizetype index : order) {
            const Answer& answer = question.answers[index];
            QWidget* words = richLabel(optionText(question, answer), m_file);
            QAbstractButton* option = optionButton(words, single);
            nameAfter(words, option);
            option->setChecked(m_response.chosen.contains(answer.id));
            option->setEnabled(bool(m_changed));
            if (marked && answer.credit <= 0) option->setProperty("mark", "wrong");
            connect(option, &QAbstractButton::toggled, this, [this, single, id = answer.id](bool on) {
                if (single && !on) return;
                m_response.chosen.removeIf([&](AnswerId other) { return single || other == id; });
                if (on) m_response.chosen << id;
                m_changed(m_response);
            });
            m_layout->addWidget(option);
        }
    }

    void pair(AnswerId left, const QString& right) {
        m_response.pairs.removeIf([left](const Pairing& pair) { return pair.left == left; });
        if (!right.isEmpty()) m_response.pairs.append({left, right});
        m_changed(m_response);
    }

    void addBlanks(const Question& question, RichTextView& prompt, BlankOptions options) {
        std::function<void(AnswerId, const QString&)> keep;
        if (m_changed) keep = [this](AnswerId blank, const QString& text) { pair(blank, text); };
        for (QWidget* legend : fillBlanks(prompt, question, m_file, m_response, options, keep))
            m_layout->addWidget(legend);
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
            const auto given = std::ranges::find(std::as_const(m_response.pairs), answer.id, &Pairing::left);
            std::function<void(const QString&)> keep;
            if (m_changed) keep = [this, id = answer.id](const QString& match) { pair(id, match); };
            auto* choice = new ChoiceList(matches, given == m_response.pairs.cend() ? QString() : given->right, keep);
            choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            QWidget* left = richLabel(answer.text, m_file);
            nameAfter(left, choice);
            if (QWidget* legend = grid->isEmpty() ? choice->makeLegend(m_file) : nullptr) m_layout->addWidget(legend);
            const int row = grid->rowCount();
            grid->addWidget(left, row, 0);
            grid->addWidget(choice, row, 1);
        }
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
    }

    QLineEdit* makeLine(const QString& placeholder) {
        auto* line = new QLineEdit(m_response.text);
        line->setObjectName("answer");
        line->setAccessibleName(Tr::tr("Your answer"));
        line->setPlaceholderText(placeholder);
        line->setMaxLength(1000);
        line->setReadOnly(!m_changed);
        connect(line, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_response.text = text;
            m_response.meant.reset();
            m_changed(m_response);
        });
        return line;
    }

    /// Says how the number is read, and asks if it can be read in two ways.
    void addNumber(const Question& question) {
        m_response.seen.reset();
        QLineEdit* line = makeLine(Tr::tr("A number"));
        auto* row = new QHBoxLayout;
        m_layout->addLayout(row);
        row->addWidget(line, 1);
        const QString unit = unitInWords(question.unit);
        if (!unit.isEmpty()) row->addWidget(plainLabel(unit));
        QLabel* hint = wrappedLabel({}, "small");
        hint->setObjectName("reading");
        m_layout->addWidget(hint);
        const std::array meanings{hudButton({}), hudButton({})};
        QWidget* choice = inARow({meanings[0], meanings[1], nullptr});
        m_layout->addWidget(choice);
        const auto explain = [=, this] {
            const QList<double> readings = readingsOf(question, m_response);
            choice->setVisible(readings.size() > 1 && m_changed);
            for (size_t i = 0; i < meanings.size(); ++i)
                meanings[i]->setText(numberInWords(readings.value(qsizetype(i))));
            if (m_response.text.trimmed().isEmpty())
                hint->clear();
            else if (readings.isEmpty() && !unit.isEmpty())
                hint->setText(Tr::tr("Give a number in %1, such as 2.5, 3/4 or 1.6 x 10^-19.").arg(unit));
            else if (readings.isEmpty())
                hint->setText(Tr::tr("This cannot be read as a number. Type it like 2.5, 3/4 or 1.6 x 10^-19."));
            else if (readings.size() == 1)
                hint->setText(Tr::tr("Read as %1").arg(numberInWords(readings.first()) + ' ' + unit).trimmed());
            else
                hint->setText(Tr::tr("This can be read in two ways. Which do you mean?"));
        };
        connect(line, &QLineEdit::textChanged, this, explain);
        for (size_t i = 0; i < meanings.size(); ++i) {
            meanings[i]->setObjectName("meaning" + QString::number(i + 1));
            whenClicked(meanings[i], this, [=, this] {
                m_response.meant = readingsOf(question, m_response).value(qsizetype(i));
                m_changed(m_response);
                line->setFocus();
                explain();
            });
        }
        explain();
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
        QLabel* note = wrappedLabel(usual, "small");
        connect(edit, &QPlainTextEdit::textChanged, this, [=, this] {
            m_response.text = edit->toPlainText();
            note->setText(m_response.text.size() > maxAnswerLength
                              ? Tr::tr("Only the first %L1 characters are kept.").arg(maxAnswerLength)
                              : usual);
            m_changed(m_response);
        });
        m_layout->addWidget(note);
    }

    ProjectFile m_file;
    Response m_response;
    std::function<void(const Response&)> m_changed;
    QVBoxLayout* m_layout;
};

} // namespace

QWidget* makeAnswerForm(const Question& question, RichTextView& prompt, const ProjectFile& file,
                        const Response& response, BlankOptions options,
                        const std::function<void(const Response&)>& changed) {
    return new AnswerForm(question, prompt, file, response, options, changed);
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
