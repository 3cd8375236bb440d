#include "editor/generate/SourceMatch.h"

#include <QRegularExpression>

namespace quad {
namespace {

QString contentOf(const Book& book) {
    return book.file.toString() + book.text + book.link;
}

/// Without what people add to the name of a later version.
QString titleOfAnyVersion(const QString& title) {
    static const QRegularExpression version(
        R"(\b(?:v(?:er|ersion)? ?\d+(?:\.\d+)*|rev(?:ised|\d+)|final|draft|new|updated|corrected|copy)\b|\(\d\)|最终版|修订版|[\s()_-])");
    return title.toLower().replace('_', ' ').remove(version);
}

} // namespace

QHash<BookId, ShelvedBook> shelvedBooksOf(const Project& project) {
    QHash<BookId, ShelvedBook> shelved;
    for (const Scene& scene : project.scenes)
        for (const ObjectPtr& object : scene.objects)
            for (const Book& book : object->station() ? object->station()->books : QList<Book>())
                shelved[book.id] = {scene.id, object.id(), book};
    return shelved;
}

SourceMatch::SourceMatch(const Project& project, const CourseMaterial& material, ImportMemory& memory)
    : m_material(material), m_memory(memory), m_shelved(shelvedBooksOf(project)) {
    for (const DraftSection& section : material.draft.sections)
        if (material.takes(section)) m_sections << &section;
    findWanted(project);
    if (m_whole) followRenamings(project);
}

void SourceMatch::findWanted(const Project& project) {
    for (const DraftSection& section : m_material.draft.sections) {
        if (m_sections.contains(&section))
            m_wanted << m_memory.idOf(section.key);
        else
            m_unticked << m_memory.idOf(section.key);
        // What is ticked but could not be read stays as it was.
        for (const DraftItem& item : section.items) (item.ticked ? m_wanted : m_unticked) << m_memory.idOf(item.key);
    }
    QSet<QString> contents;
    for (const Book& book : m_material.books) contents << contentOf(book);
    for (const DraftSection* section : std::as_const(m_sections))
        for (const DraftItem& item : section->items)
            if (const auto* quiz = std::get_if<DraftQuiz>(&item.content))
                contents << quiz->exercise.questions.value(0).prompt;
    qsizetype known = 0, still = 0;
    const auto count = [&](quint64 id, bool sameContent) {
        known += m_memory.knows(id) ? 1 : 0;
        still += m_memory.knows(id) && (sameContent || m_wanted.contains(id) || m_unticked.contains(id)) ? 1 : 0;
    };
    for (const ShelvedBook& shelved : std::as_const(m_shelved))
        count(shelved.book.id.value, contents.contains(contentOf(shelved.book)));
    for (const Exercise& exercise : project.exercises)
        count(exercise.id.value, contents.contains(exercise.questions.value(0).prompt));
    m_whole = m_material.draft.whole && 2 * still >= known;
}

bool SourceMatch::hasGone(quint64 id) const {
    return m_memory.knows(id) && !m_wanted.contains(id) && (m_whole || m_unticked.contains(id));
}

void SourceMatch::takeOver(const QString& key, quint64 id) {
    if (m_memory.knows(m_memory.idOf(key)) || !hasGone(id) || m_unticked.contains(id)) return;
    m_memory.redirect(key, id);
    m_wanted << id;
}

/// What is new under one name and gone under another, with the same content, is the same thing.
void SourceMatch::followRenamings(const Project& project) {
    QMultiHash<QString, quint64> gone;
    for (const ShelvedBook& shelved : std::as_const(m_shelved))
        if (hasGone(shelved.book.id.value)) gone.insert(contentOf(shelved.book), shelved.book.id.value);
    for (const Exercise& exercise : project.exercises)
        if (hasGone(exercise.id.value)) gone.insert(exercise.questions.value(0).prompt, exercise.id.value);
    for (const DraftSection* section : std::as_const(m_sections))
        for (const DraftItem& item : section->items) {
            if (!m_material.takes(item)) continue;
            const auto* quiz = std::get_if<DraftQuiz>(&item.content);
            const Book book = m_material.books.value(item.key);
            for (const quint64 id : gone.values(quiz ? quiz->exercise.questions.value(0).prompt : contentOf(book)))
                takeOver(item.key, id);
            takeOver(section->key, m_memory.recall(m_memory.idOf(item.key), "section"));
        }
    for (const ShelvedBook& shelved : std::as_const(m_shelved)) {
        const quint64 id = shelved.book.id.value;
        for (const DraftSection* section : hasGone(id) ? m_sections : QList<const DraftSection*>())
            for (const DraftItem& item : section->items)
                if (m_memory.idOf(section->key) == m_memory.recall(id, "section") &&
                    m_material.books.contains(item.key) &&
                    titleOfAnyVersion(item.title) == titleOfAnyVersion(shelved.book.title))
                    takeOver(item.key, id);
    }
}

} // namespace quad
