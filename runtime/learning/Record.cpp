#include "runtime/learning/Record.h"

#include "runtime/base/Hash.h"

#include <QDateTime>

namespace quad {

namespace {

template <class T>
void addMissing(QList<T>& list, const QList<T>& more) {
    for (const T& item : more)
        if (!list.contains(item)) list << item;
}

template <class Key>
void mergeDates(QList<Dated<Key>>& list, const QList<Dated<Key>>& more) {
    for (const Dated<Key>& other : more) {
        Moment& time = entryFor(list, other.key).time;
        time = earlierOf(time, other.time);
    }
}

void mergeNote(QList<Note>& notes, const Note& other) {
    Note& note = entryFor(notes, other.key);
    if (other.text.contains(note.text)) {
        note = other;
    } else if (!note.text.contains(other.text)) {
        // The key follows from the text, so that merging again adds nothing.
        Note copy = other;
        copy.key.value = (Hasher().add(other.key.value).list(other.text).value() >> 16) | 1;
        entryFor(notes, copy.key) = copy;
    }
}

/// A typed draft that gives way becomes a note, unless `work` has its text anyway.
void rescueDraft(const Response& lost, const Work& work, QList<Note>& notes) {
    const auto holdsIt = [&](const QList<Response>& responses) {
        const Response* kept = findByKey(responses, lost.key);
        return kept && kept->text.startsWith(lost.text);
    };
    if (lost.text.isEmpty() || !lost.chosen.isEmpty() || !lost.pairs.isEmpty() || holdsIt(work.draft) ||
        std::ranges::any_of(work.attempts, holdsIt, &Attempt::responses))
        return;
    const NoteId key{(Hasher().add(lost.key.value).list(lost.text).value() >> 16) | 1};
    if (!findByKey(notes, key)) notes.append({key, lost.text, {}, 0, QDateTime::currentSecsSinceEpoch()});
}

/// Each list keeps its own order. Clocks decide only between attempts that no list holds together.
QList<Attempt> interleaved(const QList<Attempt>& first, const QList<Attempt>& second) {
    QList<Attempt> all;
    QList<Attempt> left = first, right = second;
    while (!left.isEmpty() && !right.isEmpty()) {
        const qsizetype twin = right.indexOf(left.constFirst());
        const bool rightIsShared = left.contains(right.constFirst());
        if (twin >= 0 && (twin == 0 || rightIsShared)) {
            const Attempt other = right.takeAt(twin);
            all << left.takeFirst();
            Attempt& kept = all.last();
            if (kept.occasion == Occasion::Unknown) kept.occasion = other.occasion;
            if (!other.responses.isEmpty() && other.responses.first().seen) kept.responses = other.responses;
        } else if (twin < 0 && (rightIsShared || left.constFirst().time <= right.constFirst().time)) {
            all << left.takeFirst();
        } else {
            all << right.takeFirst();
        }
    }
    return all + left + right;
}

void mergeWork(Work& work, const Work& older, QList<Note>& notes) {
    const bool draftSuperseded = work.attempts.size() > older.attempts.size();
    // Carrying a profile to another computer does not set the clock of a time limit back.
    if (!draftSuperseded)
        work.started =
            work.attempts.size() < older.attempts.size() ? older.started : earlierOf(work.started, older.started);
    work.attempts = interleaved(older.attempts, work.attempts);
    for (const Response& response : older.draft) {
        // Prose that goes on from the other's is the later of the two, wherever it comes from.
        constexpr qsizetype prose = 30;
        const Response* draft = findByKey(work.draft, response.key);
        if (draft ? draft->text.size() >= prose && response.text.size() > draft->text.size() &&
                        response.text.startsWith(draft->text)
                  : !draftSuperseded)
            entryFor(work.draft, response.key) = response;
        else
            rescueDraft(response, work, notes);
    }
}

} // namespace

void Reading::see(Span span) {
    span = {std::max<qint64>(0, span.from), std::min(span.to, length)};
    if (span.from >= span.to) return;
    seen.removeIf([&span](const Span& other) {
        if (other.to < span.from || other.from > span.to) return false;
        span = {std::min(span.from, other.from), std::max(span.to, other.to)};
        return true;
    });
    seen.insert(std::ranges::count_if(seen, [&](const Span& other) { return other.from < span.from; }), span);
}

qint64 Reading::amountSeen() const {
    // Overlaps count once, whatever a file claims.
    qint64 amount = 0, reached = 0;
    for (const Span& span : seen) {
        amount += std::max<qint64>(0, std::min(span.to, length) - std::max(span.from, reached));
        reached = std::max(reached, span.to);
    }
    return amount;
}

bool holdsWork(const Record& record) {
    return !record.works.isEmpty() || !record.notes.isEmpty() ||
           std::ranges::any_of(record.tasks, [](const TaskRun& run) { return !run.done.isEmpty(); }) ||
           std::ranges::any_of(record.readings, &Reading::seenEnough);
}

Record merged(const Record& older, const Record& newer) {
    Record all = newer;
    for (const Reading& other : older.readings) {
        Reading& reading = entryFor(all.readings, other.key);
        if (reading.length == 0) reading = other;
        // The book's file was replaced. What proves that the old one was seen still counts.
        if (reading.length != other.length && other.seenEnough() && !reading.seenEnough())
            std::tie(reading.length, reading.seen) = std::pair(other.length, other.seen);
        if (reading.length == other.length)
            for (const Span& span : other.seen) reading.see(span);
        reading.finished = earlierOf(reading.finished, other.finished);
    }
    for (const Work& other : older.works) mergeWork(entryFor(all.works, other.key), other, all.notes);
    for (const TaskRun& other : older.tasks) {
        TaskRun& run = entryFor(all.tasks, other.key);
        if (!run.taken) run = other;
        run.taken = earlierOf(run.taken, other.taken);
        run.finished = earlierOf(run.finished, other.finished);
        mergeDates(run.done, other.done);
    }
    for (const Note& other : older.notes) mergeNote(all.notes, other);
    for (const StudyDay& other : older.days) {
        StudyDay& day = entryFor(all.days, other.key);
        day = {day.key, std::max(day.seconds, other.seconds), std::max(day.longestSitting, other.longestSitting)};
    }
    mergeDates(all.earned, older.earned);
    if (older.feedback.written > all.feedback.written) all.feedback = older.feedback;
    if (all.travels == Travels()) all.travels = older.travels;
    addMissing(all.travels.studios, older.travels.studios);
    addMissing(all.travels.people, older.travels.people);
    all.travels.pathsStudied = std::max(all.travels.pathsStudied, older.travels.pathsStudied);
    return all;
}

} // namespace quad
