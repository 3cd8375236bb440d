#pragma once

#include "runtime/learning/ResultFile.h"
#include "runtime/learning/TaskRules.h"
#include "runtime/learning/profiles/Profiles.h"

#include <QObject>
#include <QTimer>

namespace quad {

/// A student at work on a course. Screens report what happened; this applies the rules, and saves each change at once.
class Learner : public QObject {
    Q_OBJECT
public:
    /// A guest, of whom nothing is kept.
    explicit Learner(const Project& project);
    ~Learner() override;

    /// Goes on with that student's record. With no store, starts again as a guest.
    void become(const OpenProfile& student, std::shared_ptr<RecordStore> store);

    /// Until the next become(), the record is only in memory.
    void closeStore() { m_store.reset(); }

    /// Adds a record to this one, such as a backup.
    void absorb(const Record& record);

    void setClock(std::function<Moment()> clock) { m_clock = std::move(clock); }

    Moment now() const { return m_clock(); }

    bool isGuest() const { return !m_store; }

    /// Whether there are changes that could not be stored. They are tried again every few seconds.
    bool hasUnsavedChanges() const { return m_store && m_store->record() != m_record; }

    const OpenProfile& student() const { return m_student; }

    const StudentProfile& profile() const { return m_student.profile; }

    const Syllabus& syllabus() const { return m_syllabus; }

    const Project& project() const { return m_syllabus.project(); }

    const Record& record() const { return m_record; }

    /// Holds until the next change.
    Standing standing(const Task& task) const { return {project(), m_record, task}; }

    /// The active task that the student took or resumed last.
    const Task* followed() const;

    /// Takes an available task, or resumes or follows one already taken.
    void take(TaskId task);
    void putAside(TaskId task);
    /// For staff trying a task out: counts all that comes before it as finished, and takes it.
    void skipTo(TaskId task);

    /// `length` is of the whole video or PDF.
    void saw(BookId book, Span span, qint64 length);
    void setPosition(BookId book, qint64 position);
    void talkedTo(ObjectId person);
    /// With a `place`, the student is at that station or in that zone.
    void visited(SceneId studio, ObjectId place = {});
    void standsAt(SceneId studio, QVector3D position);
    void studiedPath();
    /// Time spent with a book, an exercise or the notebook. A pause of five minutes ends a sitting.
    void studied(int seconds);

    /// Whether it has been stored.
    Status answer(ExerciseId exercise, const Response& response);
    /// Turns the draft into an attempt. If that cannot be stored, it stays a draft.
    Status finishAttempt(ExerciseId exercise);
    bool isOpenYet(const QDateTime& opens) const;
    /// Under a time limit, this comes before the questions are shown. The clock runs on while the player is closed.
    Status startClock(ExerciseId exercise);
    /// When the time for the present attempt is up, or 0 if no clock is running.
    Moment endOfAttempt(const Exercise& exercise) const;
    /// Finishes each attempt whose time is up. It is called every second while a clock runs.
    void finishOverdue();
    /// What draws and shuffles the next attempt. It stays the same until that is finished.
    quint64 seedFor(ExerciseId exercise) const;

    void putNote(Note note);
    void removeNote(NoteId note);

    HandIn result() const;
    Status saveResult(const QString& path);
    /// Whether an attempt or a task has been finished since a result was last saved.
    bool hasUnsentWork() const;
    Status takeFeedback(const Feedback& feedback);

signals:
    void changed();
    void stepFinished(quad::TaskId task, quad::StepId step);
    void taskFinished(quad::TaskId task);
    void achievementEarned(quad::AchievementId achievement);
    void timeRanOut(quad::ExerciseId exercise);
    /// The change is still held in memory.
    void saveFailed(const quad::Error& error);
    /// What could not be saved now is.
    void saveRecovered();

private:
    using Happened = std::function<bool(const Step&)>;
    Status change(const std::function<void(Record&)>& edit, const Happened& happened = {},
                  RecordStore::Urgency urgency = RecordStore::Urgency::Routine);
    Status keep(const Record& record, const Milestones& reached, RecordStore::Urgency urgency);
    void retrySave();
    /// The numbers of attempts and of finished tasks.
    std::pair<qint64, qint64> workToSend() const;

    Syllabus m_syllabus;
    OpenProfile m_student;
    std::shared_ptr<RecordStore> m_store;
    Record m_record;
    std::function<Moment()> m_clock;
    Moment m_lastStudied = 0;
    qint64 m_sitting = 0;
    QTimer m_retry{this}, m_timeKeeper{this};
};

} // namespace quad
