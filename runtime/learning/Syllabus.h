#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// A studio, and perhaps something in it.
struct Site {
    const Scene* studio = nullptr;
    const Object* object = nullptr;

    explicit operator bool() const { return studio != nullptr; }
};

/// Finds the things that tasks are about. It shares the project that it was made from.
class Syllabus {
public:
    explicit Syllabus(Project project);

    const Project& project() const { return m_project; }

    const Book* book(BookId id) const { return m_books.value(id).second; }

    bool isRecording(const Book& book) const { return quad::isRecording(m_project.kindOf(book)); }

    Site siteOf(BookId id) const { return m_books.value(id).first; }

    /// Every practice table that offers it.
    QList<Site> sitesOf(ExerciseId id) const { return m_exercises.value(id); }

    /// Of a character.
    Site siteOf(ObjectId id) const { return m_people.value(id); }

    /// Where the step is done; in `near` if there is a choice. Empty if what it is about is missing.
    Site siteOf(const Step& step, SceneId near = {}) const;
    /// Those who offer the task.
    QList<Site> giversOf(const Task& task) const;

    /// Such as: Watch “The funnel”.
    QString titleOf(const Step& step) const;
    /// Such as: Bookshelf, Reading Room.
    static QString nameOf(Site site);

private:
    const Project m_project;
    QHash<BookId, std::pair<Site, const Book*>> m_books;
    QHash<ExerciseId, QList<Site>> m_exercises;
    QHash<ObjectId, Site> m_people;
    QList<Site> m_receptionists;
};

/// "page 3" or "1:05".
QString placeInWords(bool video, qint64 place);

} // namespace quad
