#pragma once

#include "runtime/base/Job.h"
#include "runtime/learning/Learner.h"
#include "runtime/model/ProjectFile.h"
#include "runtime/widgets/Rows.h"

#include <QListWidget>
#include <QTimer>

namespace quad {

/// An exercise, one question at a time: answering, finishing, and looking through the marks.
class ExerciseSheet : public QWidget {
public:
    /// `file` is where its pictures are.
    ExerciseSheet(Learner& learner, ProjectFile file, const Exercise& exercise);

    void showQuestion(QuestionId id);
    /// For staff: it says nothing of whether answers are kept.
    void actAsPreview();

private:
    const Work* work() const { return findByKey(m_learner.record().works, m_exercise.id); }

    const Question* questionAt(int row) const { return row < 0 ? nullptr : &m_questions[row]; }

    /// Null unless the teacher has marked the attempt that is shown.
    const ReturnedExercise* returned() const;
    const Attempt* attemptShown() const;

    const Response* responseTo(const Question& question) const;
    bool mayTry() const;
    void begin(bool reviewing);
    /// One for each row. A text that is only to be read is not counted.
    QList<int> questionNumbers() const;
    QString headingOf(int row, const QList<int>& numbers) const;
    void showRow(int row);
    /// Before its opening time, and before its clock is started, only its terms are shown.
    bool waitsToStart() const;
    void showTerms();
    QStringList statusOfReview() const;
    QStringList statusOfAttempt() const;
    void showStatus();
    void finish();

    Learner& m_learner;
    ProjectFile m_file;
    Exercise m_exercise;
    bool m_assessed;
    bool m_reviewing = false;
    bool m_justFinished = false, m_warned = false, m_preview = false;
    quint64 m_seed = 0;
    QList<Question> m_questions; ///< As they are dealt.
    QTimer m_clock;
    Job m_typesetting;
    QLabel *m_status, *m_warning;
    QListWidget* m_numbers;
    Page* m_page;
    QPushButton *m_previous, *m_next, *m_finish;
};

/// Such as "Best: 80%" or "Started". Empty for an exercise that has not been touched.
QString exerciseBadge(const Learner& learner, const Exercise& exercise);
QString pointsInWords(double points);

} // namespace quad
