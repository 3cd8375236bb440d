#pragma once

#include "editor/ui/forms/FieldRow.h"

#include <QHBoxLayout>

namespace quad {

/// One answer of a question, as a row of a form. Each type of question picks the cells that it needs.
class AnswerRow {
public:
    AnswerRow(Form& form, const Lens<Question>& question, qsizetype index);

    const Question& question() const { return *m_question.find(); }

    const Answer& answer() const { return *m_answer.find(); }

    /// With `alone`, ticking it takes the full credit from the others.
    void addRightTick(bool alone);
    void addText();
    void addMatch();
    void addValue();
    void addWildcardTick();
    void addCredit();
    void addFeedback();
    /// Opens its texts with a toolbar.
    void addFormatter();
    void addMovers();
    void addRemover();
    void addLabel(const QString& text, int stretch);

private:
    using Reading = std::function<Result<double>(const QString& typed)>;
    /// Changes what depends on a number that was changed.
    using Sequel = std::function<void(const Answer& before, Answer& after)>;

    /// `change` returns why it does not take the text, or nothing.
    QWidget* makeCell(const char* name, const QString& placeholder, const std::function<QString()>& text,
                      const std::function<QString(const QString&)>& change);
    QWidget* makeWordCell(const char* name, const QString& placeholder, QString Answer::*member);
    /// It shows the member times `scale`.
    QWidget* makeNumberCell(const char* name, const QString& placeholder, double Answer::*member, double scale,
                            const Reading& read, const Sequel& sequel = {});
    void addTick(const char* name, const QString& text, const QString& tip, bool (*ticked)(const Answer&),
                 const std::function<void(Question&, bool on)>& tick);

    Form& m_form;
    Lens<Question> m_question;
    Lens<Answer> m_answer;
    qsizetype m_index;
    QString m_number;
    QHBoxLayout* m_cells;
};

} // namespace quad
