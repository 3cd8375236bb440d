#pragma once

#include "runtime/learning/Feedback.h"
#include "runtime/learning/questions/Response.h"

#include <QDate>

namespace quad {

// What one student has done in one course. Everything is keyed by id, and nothing is dropped when the course no
// longer has that id, so a record outlives any update. It holds no scores: those are worked out from the answers.

/// Seconds since 1970, UTC. 0 means never.
using Moment = qint64;
using NoteId = Id<struct Note>;

/// Of those that are not never.
constexpr Moment earlierOf(Moment a, Moment b) {
    return a && b ? std::min(a, b) : std::max(a, b);
}

/// A row for a moment, a count or a place in a book.
constexpr Field counted(const char* key) {
    return sparse({.key = key, .min = 0, .max = 2e11});
}

/// Milliseconds of a video, or pages counted from 0. `to` is not included.
struct Span {
    qint64 from = 0, to = 0;

    bool operator==(const Span&) const = default;

    static void table(auto&& row) {
        row(&Span::from, counted("from"));
        row(&Span::to, counted("to"));
    }
};

struct Reading {
    BookId key;
    qint64 length = 0;
    QList<Span> seen; ///< In order, and apart.
    qint64 position = 0;
    Moment finished = 0;

    bool operator==(const Reading&) const = default;
    void see(Span span);
    qint64 amountSeen() const;

    int percentSeen() const { return length > 0 ? int(100 * amountSeen() / length) : 0; }

    /// Nine tenths count as all of it, so that closing credits or a blank last page hold nobody up.
    bool seenEnough() const { return length > 0 && amountSeen() * 10 >= length * 9; }

    static void table(auto&& row) {
        row(&Reading::key, stored("book"));
        row(&Reading::length, counted("length"));
        row(&Reading::seen, sparse(stored("seen")));
        row(&Reading::position, counted("position"));
        row(&Reading::finished, counted("finished"));
    }
};

/// Whether the exercise was assessed when an attempt was made. The first players did not say.
enum class Occasion { Unknown, Practice, Exam };

constexpr auto choices(Occasion) {
    return std::to_array<Choice>({{"unknown", ""}, {"practice", ""}, {"exam", ""}});
}

struct Attempt {
    Moment time = 0;
    QList<Response> responses; ///< One for each question, answered or not.
    Occasion occasion = Occasion::Unknown;
    Moment started = 0; ///< Only under a time limit.

    /// An older player drops the occasion, and it is still the same attempt.
    bool operator==(const Attempt& other) const {
        return time == other.time && std::ranges::equal(responses, other.responses, &Response::isSameAnswerAs);
    }

    static void table(auto&& row) {
        row(&Attempt::time, counted("time"));
        row(&Attempt::responses, stored("responses"));
        row(&Attempt::occasion, sparse(stored("occasion")));
        row(&Attempt::started, counted("started"));
    }
};

struct Work {
    ExerciseId key;
    QList<Response> draft;
    QList<Attempt> attempts; ///< In the order in which they were made, whatever the clock said.
    Moment started = 0;      ///< When the clock of a time limit began to run for the draft.

    bool operator==(const Work&) const = default;

    static void table(auto&& row) {
        row(&Work::key, stored("exercise"));
        row(&Work::draft, sparse(stored("draft")));
        row(&Work::started, counted("started"));
        row(&Work::attempts, sparse(stored("attempts")));
    }
};

/// When a step was done or an achievement earned.
template <class Key>
struct Dated {
    Key key;
    Moment time = 0;

    bool operator==(const Dated&) const = default;

    static void table(auto&& row) {
        row(&Dated::key, stored("of"));
        row(&Dated::time, counted("time"));
    }
};

struct TaskRun {
    TaskId key;
    Moment taken = 0, finished = 0;
    bool aside = false;
    QList<Dated<StepId>> done;

    bool operator==(const TaskRun&) const = default;

    static void table(auto&& row) {
        row(&TaskRun::key, stored("task"));
        row(&TaskRun::taken, counted("taken"));
        row(&TaskRun::finished, counted("finished"));
        row(&TaskRun::aside, sparse(stored("aside")));
        row(&TaskRun::done, sparse(stored("done")));
    }
};

struct Note {
    NoteId key;
    QString text; ///< Markdown.
    BookId book;
    qint64 place = 0; ///< In that book, as a Span counts.
    Moment changed = 0;

    bool operator==(const Note&) const = default;

    static void table(auto&& row) {
        row(&Note::key, stored("note"));
        row(&Note::text, stored("text"));
        row(&Note::book, sparse(stored("book")));
        row(&Note::place, counted("place"));
        row(&Note::changed, counted("changed"));
    }
};

struct StudyDay {
    QDate key;
    qint64 seconds = 0, longestSitting = 0;

    bool operator==(const StudyDay&) const = default;

    static void table(auto&& row) {
        row(&StudyDay::key, stored("day"));
        row(&StudyDay::seconds, counted("seconds"));
        row(&StudyDay::longestSitting, counted("longestSitting"));
    }
};

/// Where the student has been, and was last.
struct Travels {
    QList<SceneId> studios;
    QList<ObjectId> people;
    qint64 pathsStudied = 0;
    TaskId followed; ///< The one that the HUD shows.
    SceneId studio;
    QVector3D position;
    qint64 attemptsSent = 0, tasksSent = 0; ///< How many there were when a result was last saved.

    bool operator==(const Travels&) const = default;

    static void table(auto&& row) {
        row(&Travels::studios, sparse(stored("studios")));
        row(&Travels::people, sparse(stored("people")));
        row(&Travels::pathsStudied, counted("pathsStudied"));
        row(&Travels::attemptsSent, counted("attemptsSent"));
        row(&Travels::tasksSent, counted("tasksSent"));
        row(&Travels::followed, sparse(stored("followed")));
        row(&Travels::studio, sparse(stored("studio")));
        row(&Travels::position, sparse({.key = "position", .min = -1e12, .max = 1e12}));
    }
};

struct Record {
    QList<Reading> readings;
    QList<Work> works;
    QList<TaskRun> tasks;
    QList<Note> notes;
    QList<StudyDay> days;
    QList<Dated<AchievementId>> earned;
    Travels travels;
    Feedback feedback;

    bool operator==(const Record&) const = default;

    static void table(auto&& row) {
        row(&Record::readings, sparse(stored("readings")));
        row(&Record::works, sparse(stored("works")));
        row(&Record::tasks, sparse(stored("tasks")));
        row(&Record::notes, sparse(stored("notes")));
        row(&Record::days, sparse(stored("days")));
        row(&Record::earned, sparse(stored("earned")));
        row(&Record::travels, sparse(stored("travels")));
        row(&Record::feedback, sparse(stored("feedback")));
    }
};

/// The item with this key, or null.
template <class T, class Key>
const T* findByKey(const QList<T>& list, const Key& key) {
    const auto found = std::find_if(list.begin(), list.end(), [&](const T& item) { return item.key == key; });
    return found == list.end() ? nullptr : &*found;
}

/// The item with this key, added if need be.
template <class T, class Key>
T& entryFor(QList<T>& list, const Key& key) {
    for (T& item : list)
        if (item.key == key) return item;
    list.append(T{key});
    return list.last();
}

/// Everything that either holds, once. Where they disagree about a draft or a position, `newer` wins. A note that
/// differs is kept in both versions, and a typed draft that loses becomes a note.
Record merged(const Record& older, const Record& newer);
/// Whether it holds anything that a student would miss, beyond where they have been.
bool holdsWork(const Record& record);

} // namespace quad
