#pragma once

#include "editor/grades/Summary.h"
#include "editor/ui/gradebook/WordingComparison.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace quad {

/// What the pages of the gradebook window share.
struct MarkingDesk {
    ProjectFile file;
    Gradebook book;
    TeacherMarks marks;
    bool canMark = false;
};

/// Indices into a gradebook's students, exercises and questions.
struct AnswerPlace {
    qsizetype student = -1, exercise = -1, question = -1;
};

/// Such as "2.5 / 4".
QString earnedOutOf(double earned, double possible);

/// As the student saw it, with true and false in the teacher's language.
QString answerInWords(const Question& question, const GradedAnswer& answer);

/// One question and one student's answer, with fields for points and a comment.
class AnswerPanel : public QWidget {
public:
    explicit AnswerPanel(MarkingDesk& desk);

    void present(AnswerPlace place);
    /// A text that belongs to no question.
    void presentText(const QString& text);
    void focusPoints();

    std::function<void()> marked, markedMany, finished;

private:
    const Question& question() const;
    const GradedAnswer& answer() const;
    TeacherMark mark() const;
    /// Whether what was typed is a mark.
    bool takePoints();
    void takeComment();
    void explain();

    MarkingDesk& m_desk;
    AnswerPlace m_place;
    QScrollArea *m_prompt = new QScrollArea, *m_drawnAnswer = new QScrollArea;
    QPlainTextEdit *m_answer = new QPlainTextEdit, *m_comment = new QPlainTextEdit;
    QLineEdit* m_points = new QLineEdit;
    QLabel *m_key, *m_warning, *m_outOf;
    QPushButton *m_keep, *m_sameMeaning;
    WordingComparison* m_wordings = new WordingComparison;
    QWidget* m_marking = new QWidget;
};

} // namespace quad
