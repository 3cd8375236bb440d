#pragma once

#include "editor/generate/CourseMaterial.h"
#include "editor/generate/ImportMemory.h"

namespace quad {

struct ShelvedBook {
    SceneId scene;
    ObjectId station;
    Book book;
};

QHash<BookId, ShelvedBook> shelvedBooksOf(const Project& project);

/// Tells which things from earlier imports are still in a course's source, perhaps under another name.
class SourceMatch {
public:
    /// `memory` learns the new names of what has been renamed.
    SourceMatch(const Project& project, const CourseMaterial& material, ImportMemory& memory);

    bool isWanted(quint64 id) const { return m_wanted.contains(id); }

    /// It was imported, and has left the source or been unticked.
    bool hasGone(quint64 id) const;

    /// False for a source with less than half of the course, such as the backup of one quiz, which takes nothing away.
    bool isWhole() const { return m_whole; }

private:
    void findWanted(const Project& project);
    void takeOver(const QString& key, quint64 id);
    void followRenamings(const Project& project);

    const CourseMaterial& m_material;
    ImportMemory& m_memory;
    QList<const DraftSection*> m_sections; ///< Those of which something is taken.
    QHash<BookId, ShelvedBook> m_shelved;
    QSet<quint64> m_wanted, m_unticked;
    bool m_whole = true;
};

} // namespace quad
