#include "editor/generate/CourseMerge.h"

#include "editor/document/CourseEdits.h"
#include "editor/document/Edits.h"
#include "editor/generate/IslandCampus.h"
#include "editor/generate/QuestionMerge.h"
#include "editor/generate/RoomFurnishing.h"
#include "editor/generate/SectionTask.h"
#include "editor/generate/SourceMatch.h"

namespace quad {
namespace {

/// Of all but its stations, whose books are merged by themselves.
quint64 fingerprintOfStudio(const Scene& studio) {
    Hasher hasher;
    for (const ObjectPtr& object : studio.objects)
        hasher.add(object->station() ? object.id().value : SettingsMerge::fingerprintOf(object));
    return hasher.value();
}

QList<DraftSection*> sectionsTakenFrom(CourseMaterial& material) {
    QList<DraftSection*> sections;
    for (DraftSection& section : material.draft.sections)
        if (material.takes(section)) sections << &section;
    return sections;
}

class CourseMerger {
public:
    CourseMerger(Project& project, CourseMaterial& material)
        : m_project(project), m_material(material), m_memory(project, material.draft),
          m_merge(m_memory), m_result{.leftOut = material.leftOut}, m_sections(sectionsTakenFrom(material)),
          m_shelved(shelvedBooksOf(project)), m_match(project, material, m_memory) {}

    ImportedCourse run() {
        if (m_project.scenes.isEmpty()) addIslandCampus(m_project, m_material.draft.title(), m_sections);
        if (m_project.scenes.size() == 1 && m_sections.isEmpty() && m_project.map())
            addDesignedStudio(m_project, collegeForStudios(m_project), m_material.draft.title(), {}, 0);
        if (!m_sections.isEmpty()) beginCourse(m_project);
        for (const DraftSection* section : std::as_const(m_sections)) mergeSection(*section);
        removeWhatHasGone();
        for (const Asset& asset : std::as_const(m_material.assets)) {
            m_project.assets.removeIf([&](const Asset& other) { return other.id == asset.id; });
            m_project.assets << asset;
        }
        m_memory.storeIn(m_project, m_material.draft);
        m_result.changes = m_merge.changes;
        return m_result;
    }

private:
    StudyPlace findPlace(const DraftSection& section, quint64 id) {
        StudyPlace place{{m_memory.recall(id, "scene")},
                         {m_memory.recall(id, "shelf")},
                         {m_memory.recall(id, "table")},
                         {m_memory.recall(id, "receptionist")}};
        Scene* scene = m_project.scene(place.scene);
        if (m_memory.knows(id)) {
            if (scene && SettingsMerge::fingerprintOf(scene->name) == m_memory.recall(id, "studio name"))
                changeStudio(*scene, id, section.title());
            if (m_memory.recall(id, "studio name") != 0)
                m_memory.note(id, "studio name", SettingsMerge::fingerprintOf(section.name));
            return place;
        }
        if (const std::optional<StudyPlace> room = furnishForStudy(m_project, section.venue, section.title())) {
            place = *room;
        } else {
            if (section.venue.scene)
                m_result.leftOut.append(
                    {section.title(),
                     Tr::tr("The chosen room has too little free wall, so the section has a new studio.")});
            const CollegeId college = section.venue.college ? section.venue.college
                                      : m_college           ? m_college
                                                            : collegeForStudios(m_project);
            place = addDesignedStudio(m_project, college, section.title(), m_material.badges.value(section.key),
                                      int(m_project.tasks.size()));
            if (const Scene* before =
                    m_result.sections.isEmpty() ? nullptr : m_project.scene(m_result.sections.last().scene))
                m_project.scenes.move(m_project.scenes.size() - 1, before - m_project.scenes.constData() + 1);
            m_memory.note(id, "studio name", SettingsMerge::fingerprintOf(section.name));
            m_memory.note(id, "studio", fingerprintOfStudio(*m_project.scene(place.scene)));
        }
        m_memory.note(id, "scene", place.scene.value);
        m_memory.note(id, "shelf", place.shelf.value);
        m_memory.note(id, "table", place.table.value);
        m_memory.note(id, "receptionist", place.receptionist.value);
        return place;
    }

    void changeStudio(Scene& studio, quint64 id, const QString& name) {
        if (studio.name == name) return;
        const bool untouched = fingerprintOfStudio(studio) == m_memory.recall(id, "studio");
        renameStudio(studio, name);
        if (untouched) m_memory.note(id, "studio", fingerprintOfStudio(studio));
    }

    void mergeSection(const DraftSection& section) {
        const TaskId id{m_memory.idOf(section.key)};
        if (!m_memory.knows(id.value) && m_project.tasks.size() >= maxTasks)
            return m_result.leftOut.append(
                {section.title(), Tr::tr("The project has reached its limit of tasks or exercises.")});
        if (!m_college && !m_project.tasks.isEmpty())
            noteCollegeOf({m_memory.recall(m_project.tasks.last().id.value, "scene")});
        const StudyPlace place = findPlace(section, id.value);
        noteCollegeOf(place.scene);
        ImportedSection summary{.name = section.title(), .scene = place.scene};
        SectionTask task(id, section, place.receptionist);
        BookId previous;
        for (const DraftItem& item : section.items) {
            const quint64 own = m_memory.idOf(item.key);
            if (!item.ticked) continue;
            const bool moved = m_memory.knows(own) && m_memory.recall(own, "section") != id.value;
            if (const auto* quiz = std::get_if<DraftQuiz>(&item.content)) {
                if (const Exercise* exercise = mergeExercise(item, *quiz, place, moved)) {
                    task.add(*exercise, quiz->passMark);
                    ++summary.exercises;
                    m_result.questions += int(quiz->exercise.questions.size());
                }
            } else if (mergeBook(item, place, previous, moved)) {
                previous = {own};
                task.add(previous, kindOfBook(m_shelved[previous].book));
                ++summary.books;
            }
            m_memory.note(own, "section", id.value);
        }
        mergeTask(task.task(), section);
        m_result.sections << summary;
    }

    void noteCollegeOf(SceneId scene) {
        if (const Scene* studio = m_project.scene(scene); studio && studio->storeys.isEmpty())
            m_college = studio->college;
    }

    BookKind kindOfBook(const Book& book) const {
        const Asset* copied = findById(m_material.assets, book.file);
        return copied ? Project{.assets = {*copied}}.kindOf(book) : m_project.kindOf(book);
    }

    const Station* stationAt(SceneId scene, ObjectId id) const {
        const Object* object = m_project.scene(scene) ? m_project.scene(scene)->find(id) : nullptr;
        return object ? object->station() : nullptr;
    }

    /// Returns whether something new can go on the station.
    bool admits(const DraftItem& item, SceneId scene, ObjectId station) {
        if (m_memory.knows(m_memory.idOf(item.key))) {
            ++m_merge.changes.kept;
        } else if (!stationAt(scene, station)) {
            m_result.leftOut.append({item.title, Tr::tr("The shelf or the table of its section has been deleted.")});
        } else if (m_project.exercises.size() >= maxExercises ||
                   stationAt(scene, station)->books.size() >= maxOnAStation) {
            m_result.leftOut.append({item.title, Tr::tr("The project has reached its limit of tasks or exercises.")});
        } else {
            ++m_merge.changes.added;
            return true;
        }
        return false;
    }

    void changeBooks(const ShelvedBook& at, const std::function<void(QList<Book>&)>& change) {
        changeObject(m_project, at.scene, at.station, [&](Object& object) {
            change(object.as<Bookshelf>() ? object.as<Bookshelf>()->books : object.as<PracticeTable>()->books);
        });
    }

    bool mergeBook(const DraftItem& item, const StudyPlace& place, BookId previous, bool moved) {
        const BookId id{m_memory.idOf(item.key)};
        if (!m_material.takes(item)) return m_shelved.contains(id);
        Book fresh = m_material.books[item.key];
        fresh.id = id;
        const bool isNew = !m_shelved.contains(id);
        if (isNew && !admits(item, place.scene, place.shelf)) return false;
        ShelvedBook& shelved = m_shelved[id];
        if (isNew)
            m_merge.noteNew(shelved.book = fresh);
        else
            m_merge.update(shelved.book, fresh);
        if (!item.newTitle.isEmpty()) shelved.book.title = item.newTitle;
        if (isNew || (moved && stationAt(place.scene, place.shelf))) {
            if (!isNew)
                changeBooks(shelved, [id](QList<Book>& books) {
                    books.removeIf([id](const Book& book) { return book.id == id; });
                });
            shelved.scene = place.scene;
            shelved.station = place.shelf;
        }
        changeBooks(shelved, [&](QList<Book>& books) {
            const Book* before = findById(std::as_const(books), previous);
            const qsizetype next = before ? before - books.constData() + 1 : books.size();
            if (Book* present = findById(books, id))
                *present = shelved.book;
            else
                books.insert(next, shelved.book);
        });
        return true;
    }

    const Exercise* mergeExercise(const DraftItem& item, const DraftQuiz& quiz, const StudyPlace& place, bool moved) {
        Exercise fresh = quiz.exercise;
        fresh.id = {m_memory.idOf(item.key)};
        fresh.title = item.title;
        fresh.questions.clear();
        Exercise* present = findById(m_project.exercises, fresh.id);
        if (present) {
            m_merge.update(*present, fresh);
            if (moved && stationAt(place.scene, place.table)) moveExercise(m_project, fresh.id, place.table);
        } else if (admits(item, place.scene, place.table)) {
            m_merge.noteNew(fresh);
            present = &m_project.exercises.emplaceBack(fresh);
            changeObject(m_project, place.scene, place.table, [&](Object& object) {
                if (auto* table = object.as<PracticeTable>(); table && table->exercises.size() < maxOnAStation)
                    table->exercises << fresh.id;
            });
        } else {
            return nullptr;
        }
        mergeQuestions(*present, quiz, m_memory, m_merge);
        if (!item.newTitle.isEmpty()) present->title = item.newTitle;
        return present;
    }

    void mergeTask(Task fresh, const DraftSection& section) {
        constexpr qsizetype mostSteps = 100;
        const QList<Step> steps = std::exchange(fresh.steps, {});
        Task* present = findById(m_project.tasks, fresh.id);
        if (present) {
            m_merge.update(*present, fresh);
        } else if (!m_memory.knows(fresh.id.value)) {
            m_merge.noteNew(fresh);
            const Task* before = m_project.task(m_previousTask);
            present = &*m_project.tasks.insert(
                before ? before - m_project.tasks.constData() + 1 : m_project.tasks.size(), fresh);
        } else {
            return;
        }
        m_merge.updateList(present->steps, steps, m_match.isWhole());
        present->steps = present->steps.mid(0, mostSteps);
        if (!section.newName.isEmpty()) present->title = section.newName;
        m_previousTask = fresh.id;
    }

    void removeWhatHasGone() {
        QSet<quint64> removed;
        for (const ShelvedBook& shelved : std::as_const(m_shelved))
            if (const BookId id = shelved.book.id; m_match.hasGone(id.value) && m_merge.release(shelved.book)) {
                changeBooks(shelved, [id](QList<Book>& books) {
                    books.removeIf([id](const Book& book) { return book.id == id; });
                });
                removed << id.value;
                m_result.removed << shelved.book.title;
            }
        const auto untouched = [this](const Question& question) { return m_merge.isUntouched(question); };
        for (const Exercise& exercise : QList(m_project.exercises))
            if (m_match.hasGone(exercise.id.value) && std::ranges::all_of(exercise.questions, untouched) &&
                m_merge.release(exercise)) {
                for (const Question& question : exercise.questions) m_merge.release(question);
                removeExercise(m_project, exercise.id);
                removed << exercise.id.value;
                m_result.removed << exercise.title;
            }
        m_merge.changes.removed = int(removed.size());
        for (Task& task : m_project.tasks)
            task.steps.removeIf([&](const Step& step) {
                const bool elsewhere = m_match.hasGone(task.id.value) &&
                                       (m_match.isWanted(step.book.value) || m_match.isWanted(step.exercise.value));
                if (!elsewhere && !removed.contains(step.book.value) && !removed.contains(step.exercise.value))
                    return false;
                m_memory.setKnown(step.id.value, false);
                return true;
            });
        for (const Task& task : QList(m_project.tasks))
            if (m_match.hasGone(task.id.value) && task.steps.isEmpty() && m_merge.release(task)) removeSection(task.id);
    }

    void removeSection(TaskId id) {
        removeTask(m_project, id);
        const Scene* studio = m_project.scene({m_memory.recall(id.value, "scene")});
        const auto inUse = [](const ObjectPtr& object) {
            const auto* table = object->as<PracticeTable>();
            return (object->station() && !object->station()->books.isEmpty()) || (table && !table->exercises.isEmpty());
        };
        if (studio && fingerprintOfStudio(*studio) == m_memory.recall(id.value, "studio") &&
            std::ranges::none_of(studio->objects, inUse))
            removeScene(m_project, studio->id);
    }

    Project& m_project;
    CourseMaterial& m_material;
    ImportMemory m_memory;
    SettingsMerge m_merge;
    ImportedCourse m_result;
    QList<DraftSection*> m_sections;
    QHash<BookId, ShelvedBook> m_shelved;
    SourceMatch m_match;
    CollegeId m_college;
    TaskId m_previousTask;
};

} // namespace

ImportedCourse mergeCourse(Project& project, CourseMaterial material) {
    return CourseMerger(project, material).run();
}

} // namespace quad
